// The dialog that makes a move of a run of steps.
import { toast } from "../builder/chrome.js";
import { lineAt, pathOf } from "../builder/paths.js";
import { el } from "../dom.js";
import { postForm } from "../request.js";
import { onSave } from "./form.js";

function wordsOf(line) {
  const words = line.querySelector(".line-words").cloneNode(true);
  for (const aside of words.querySelectorAll(".visually-hidden, .line-flag")) aside.remove();
  return words.textContent.slice(0, 100);
}

function offerRow({ about, name, needed }, index) {
  const word = el("input", {
    name: `takes-${index}`,
    value: name,
    "aria-label": `What to call it: ${about}`,
    required: true,
    disabled: !needed,
    maxlength: 60,
    autocapitalize: "off",
    autocomplete: "off",
  });
  const tick = el("input", { type: "checkbox", checked: needed, disabled: needed });
  tick.onchange = () => Object.assign(word, { disabled: !tick.checked });
  return el("div", { class: "move-offer" }, el("label", { class: "check" }, tick, about), word);
}

export async function saveSteps(builder, dialog, form) {
  await builder.draft.settled();
  const { first, last, parent, replace } = form.elements;
  const root = document.getElementById("lines");
  const selected = builder.selectedPaths;
  const lines = [...(selected.length ? lineAt(root, selected[0]).parentElement : root).children];
  const paths = lines.map(pathOf);
  for (const select of [first, last]) {
    select.replaceChildren(
      ...lines.map((line, index) => el("option", null, `${index + 1}. ${wordsOf(line)}`)),
    );
  }
  first.selectedIndex = selected.length ? paths.indexOf(selected[0]) : 0;
  last.selectedIndex = selected.length ? paths.indexOf(selected.at(-1)) : paths.length - 1;

  function withSelection(data) {
    data.set("text", builder.text);
    for (const path of paths.slice(first.selectedIndex, last.selectedIndex + 1)) data.append("path", path);
    for (const answer of Object.entries(builder.answers)) data.append("set", answer.join("="));
    return data;
  }

  async function saved({ name, text }) {
    dialog.close();
    if (text) await builder.setText(text);
    const unchanged = replace.checked && !text;
    toast(
      `${name} is in your palette.${unchanged ? " The steps stay as they are, since the trick would not run the same with it in their place." : ""}`,
      "success",
    );
  }

  const complain = onSave(form, saved, withSelection);
  let suggested = parent.value;
  let asking = null;

  async function describe() {
    asking?.abort();
    asking = new AbortController();
    const offers = form.querySelector(".move-offers");
    offers.lastElementChild.replaceChildren();
    try {
      const run = await postForm("/moves/selection", withSelection(new FormData()), {
        signal: asking.signal,
      });
      const count = run.lines === 1 ? "1 line" : `${run.lines} lines`;
      form.querySelector(".move-summary").textContent = run.pile
        ? `${count}. What is done here to the ${run.pile}, the move does to whichever cards you give it.`
        : `${count}.`;
      offers.lastElementChild.replaceChildren(...run.offers.map(offerRow));
      if (parent.value === suggested) parent.value = suggested = run.parent;
      replace.checked = !run.holds_claims;
      replace.nextElementSibling.textContent = `Put the move in place of these steps${run.holds_claims ? ", dropping the claims among them" : ""}`;
    } catch (error) {
      if (error.name !== "AbortError") complain(error);
    }
    offers.hidden = !offers.lastElementChild.children.length;
  }

  first.onchange = () => {
    last.selectedIndex = Math.max(first.selectedIndex, last.selectedIndex);
    describe();
  };
  last.onchange = () => {
    first.selectedIndex = Math.min(first.selectedIndex, last.selectedIndex);
    describe();
  };
  await describe();
}
