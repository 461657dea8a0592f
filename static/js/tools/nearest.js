// Does this trick already exist? When another method is close, one quiet line under the steps says so.
import { el, icon } from "../dom.js";
import { getJSON } from "../request.js";
import { createRest } from "../rest.js";

const REST_MS = 900;

export const tools = [
  {
    label: "Compare with…",
    icon: "compare",
    async open(builder) {
      await builder.saved();
      location.assign(`${location.pathname}/compare`);
    },
  },
];

const distanceWords = (distance) => (distance ? `distance ${distance}` : "same method");

function row({ title, prebuilt, distance, compare }) {
  const where = prebuilt && el("small", null, " on the shelf");
  return el(
    "li",
    null,
    el("a", { href: compare }, el("span", null, title, where), el("small", null, distanceWords(distance))),
  );
}

export function start(builder) {
  const lead = el("span", null);
  const far = el("small");
  const list = el("ul", { class: "plain" });
  const summary = el("summary", null, icon("compare"), lead, far, icon("chevron-up"));
  const panel = el("details", { class: "nearest", hidden: true }, summary, list);
  let asked = null;
  let isAsking = false;
  const rest = createRest(ask, REST_MS);

  function draw(methods) {
    const [first] = methods;
    panel.hidden = !first;
    if (!first) return;
    panel.classList.toggle("same", first.distance === 0);
    lead.replaceChildren(first.distance ? "Nearest: " : "Same as ", el("b", null, first.title));
    far.textContent = first.distance ? distanceWords(first.distance) : "";
    list.replaceChildren(...methods.map(row));
  }

  async function ask() {
    // One at a time: the first may take seconds, and others behind it would leave no thread for a save.
    if (isAsking) return wait();
    const { text } = builder;
    isAsking = true;
    // The builder already says when the server is away, and the next edit asks again.
    const told = await getJSON(`${location.pathname}/nearest`, { priority: "low" }).catch(() => null);
    isAsking = false;
    if (!told || builder.text !== text) return;
    draw(told.methods);
    asked = text;
  }

  function wait() {
    if (builder.text === asked) return;
    asked = null;
    rest.wait(builder.performance);
  }

  builder.notices.append(panel);
  // Stepping through the method is not being at rest.
  builder.onFrame(wait);
  wait();
}
