// Keeps a pile of the table, as it lies at the step on show, among the magician's own stacks.
import { toast } from "../builder/chrome.js";
import { el } from "../dom.js";
import { postForm } from "../request.js";

async function open(builder) {
  await builder.draft.settled();
  const { cards, frames } = builder.performance;
  const frame = frames[builder.stepper.index];
  const piles = frame.places.filter(({ pile }) => pile.length);
  if (frame.unverified)
    throw new Error("The cards are unverified at this step, so their order is not known.");
  const dialog = document.getElementById("save-stack");
  const form = dialog.querySelector("form");
  const problem = form.querySelector("[role=alert]");
  form.reset();
  problem.hidden = true;
  form.elements.cards.replaceChildren(
    ...piles.map(({ name, pile }) =>
      el("option", { value: pile.map((key) => cards[key].written).join(" ") }, `${name} (${pile.length})`),
    ),
  );
  form.elements.cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const stack = await postForm("/stacks.json", new FormData(form));
      dialog.close();
      toast(`“${stack.name}” is among your stacks. ${stack.remark}`, stack.remark ? "warning" : "success");
    } catch (error) {
      Object.assign(problem, { textContent: error.message, hidden: false });
    }
  };
  dialog.showModal();
}

export const tools = [
  {
    label: "Save as a stack",
    icon: "squared",
    when: (builder) => Object.keys(builder.performance.cards).length > 0,
    open,
  },
];
