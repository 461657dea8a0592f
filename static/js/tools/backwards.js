// Work backwards: from the ending that is wanted to the set-up that gives it.
import { toast } from "../builder/chrome.js";
import { el } from "../dom.js";
import { keepLineEnds } from "../pasted-lists.js";
import { postForm } from "../request.js";
import { verdict } from "../working.js";

const dialog = document.getElementById("backwards");
const form = document.getElementById("backwards-form");
const result = document.getElementById("backwards-result");
const { find, use } = form.elements;

function show(found, ...words) {
  result.replaceChildren(...words.flat().filter(Boolean));
  use.hidden = !found;
  find.classList.toggle("primary", !found);
}

function field({ name, pile }, index) {
  const id = `backwards-${index}`;
  return el(
    "div",
    { class: "field" },
    el("label", { for: id }, `How ${name} should end (${pile.length} card${pile.length === 1 ? "" : "s"})`),
    el("input", { type: "hidden", name: "place", value: name }),
    el("input", { id, name: "ending", autocomplete: "off", spellcheck: false }),
  );
}

async function open(builder) {
  await builder.draft.settled();
  const { frames, choices } = builder.performance;
  if (choices.length) {
    throw new Error(
      `Only a method without choices can be worked backwards, and this one has “${choices[0].key}”.`,
    );
  }
  const piles = frames.at(-1).places.filter(({ pile }) => pile.length);
  document.getElementById("backwards-piles").replaceChildren(...piles.map(field));
  show(null);
  form.onpaste = keepLineEnds;
  form.oninput = () => show(null);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await builder.saved();
      const found = await postForm(`/methods/${builder.id}/backwards`, new FormData(form));
      show(
        found,
        el("p", null, "Start like this, with the top card on the left:"),
        Object.assign(el("div"), { innerHTML: found.picture }),
        found.broken_claims > 0 && verdict("warning", "", "Some of the method’s claims will no longer hold."),
      );
      use.onclick = () => {
        dialog.close();
        builder.setText(found.text);
        toast("The set-up is changed. Undo brings the old one back.", "success");
      };
    } catch (error) {
      show(null, verdict("error", "", error.message));
    }
  };
  dialog.showModal();
  form.querySelector("[name=ending]")?.focus();
}

export const tools = [
  { label: "Work backwards", icon: "undo", when: (builder) => builder.performance.frames.length > 1, open },
];
