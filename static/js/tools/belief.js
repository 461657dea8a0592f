// What the audience believes: a timeline, a sentence for the step, and their table beside the real one.
// It is fetched once the hands are at rest, so that an edit never waits for it.
import { announce } from "../announce.js";
import { createTimeline } from "../belief/timeline.js";
import { el, icon } from "../dom.js";
import { DRAFTS } from "../draft/kept.js";
import { postJSON } from "../request.js";
import { createRest } from "../rest.js";
import { createTable } from "../table/table.js";

const REST_MS = 350;

export function start(builder) {
  const stepper = document.querySelector("#table-pane .stepper");
  const go = (frame) => builder.stepper.go(frame, { byUser: true });
  const timeline = createTimeline(go);
  const said = el("div", {
    class: "belief-said",
    tabindex: 0,
    role: "group",
    "aria-label": "What they make of it",
  });
  const next = el(
    "button",
    { type: "button", class: "icon-button small", title: "Next surprise", "aria-label": "Next surprise" },
    icon("forward"),
  );
  const toggle = el(
    "button",
    { type: "button", class: "small", "aria-pressed": false, title: "Their table beside the real one" },
    icon("compare"),
    "Belief",
  );
  const strip = el("div", { class: "belief" }, el("div", null, timeline.element, next, toggle), said);
  const mat = el("div");
  const theirs = el(
    "div",
    { class: "belief-table", role: "group", "aria-label": "What they believe" },
    el("p", null, "What they believe"),
    mat,
  );
  const plotField = document.getElementById("pane-details").elements.plot;
  const suggestion = el("p", { class: "hint", hidden: true });
  plotField.after(suggestion);
  let table = null;
  let story = { frames: [] };
  let about = null;
  const rest = createRest(fetchStory, REST_MS);
  const later = () => rest.wait(builder.performance);

  function words({ text, lead, links = [] }) {
    const link = ({ frame, label }) =>
      el("button", { type: "button", class: "belief-link", onclick: () => go(frame) }, label);
    return el("p", null, el("span", null, text), lead && ` ${lead} `, links.map(link));
  }

  function compare(frame, animate) {
    const { places, mat: layout } = builder.performance.frames[builder.stepper.index];
    const real = new Map(places.map((place) => [place.name, place]));
    if (!theirs.isConnected) stepper.querySelector(".stepper-table").after(theirs);
    table ??= createTable(mat);
    const laid = frame.places.map((place) => ({ ...real.get(place.name), counted: true, ...place }));
    table.show(story.cards, { places: laid, mat: layout }, { animate });
    table.setHighlight(frame.mistaken);
    builder.stepper.table.setHighlight(frame.astray);
  }

  function draw(animate) {
    // Nothing of it goes behind the curtain with the table.
    if (!story.frames.length || stepper.closest(".curtain")) {
      strip.remove();
      theirs.remove();
      return;
    }
    if (!strip.isConnected) stepper.querySelector(".stepper-transport").after(strip);
    strip.inert = about !== builder.performance;
    if (strip.inert) return;
    const frame = story.frames[builder.stepper.index];
    const hadFocus = said.contains(document.activeElement);
    timeline.point(builder.stepper.index);
    said.className = `belief-said${frame.surprising ? " surprising" : ""}`;
    said.replaceChildren(...frame.said.map(words));
    if (hadFocus) said.focus();
    if (toggle.ariaPressed === "true") compare(frame, animate);
  }

  function suggest() {
    const use = () => {
      plotField.value = story.plot;
      for (const type of ["input", "change"]) plotField.dispatchEvent(new Event(type, { bubbles: true }));
      plotField.focus();
      suggest();
    };
    suggestion.hidden = !story.plot || plotField.value.trim() !== "";
    suggestion.replaceChildren(
      "Its surprises suggest ",
      el("button", { type: "button", class: "belief-link", onclick: use }, story.plot),
    );
  }

  async function fetchStory() {
    const { performance, text, answers } = builder;
    if (builder.draft.unsaved) return later();
    const told = await postJSON(`${DRAFTS}/belief`, { text, answers }).catch(() => null);
    if (performance !== builder.performance) return;
    const fits = told?.frames.length === performance.frames.length;
    [story, about] = [fits ? told : { frames: [] }, performance];
    if (!fits && toggle.ariaPressed === "true") builder.stepper.table.setHighlight([]);
    timeline.load(story.frames);
    next.hidden = !story.frames.some((frame) => frame.surprising);
    suggest();
    draw(false);
  }

  next.addEventListener("click", () => {
    const surprises = story.frames.flatMap((frame, at) => (frame.surprising ? at : []));
    go(surprises.find((at) => at > builder.stepper.index) ?? surprises[0]);
    announce(said.textContent);
  });
  said.addEventListener("click", ({ target }) => target.matches("button") || said.classList.toggle("whole"));
  toggle.addEventListener("click", () => {
    toggle.ariaPressed = toggle.ariaPressed !== "true";
    theirs.remove();
    builder.stepper.table.setHighlight([]);
    draw(false);
  });
  plotField.addEventListener("input", suggest);
  builder.onChange(later);
  builder.onFrame(() => draw(true));
  fetchStory();
}
