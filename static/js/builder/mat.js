// Joins the gestures on the mat to the draft: a step after the selected one, or a change to the set-up.
import { DRAFTS } from "../draft/kept.js";
import { newId } from "../draft/lines.js";
import { textOf, withAsk } from "../draft/value.js";
import { createHandling } from "../gestures/handling.js";
import { postJSON } from "../request.js";
import { toast } from "./chrome.js";

/** `laterFrame()` is the frame on show, where that is a later round of the selected step. */
export function createMat({ root, table, draft, answers, sequence, tapping, openTab, laterFrame }) {
  const tab = () => root.dataset.tab;
  const quick = root.querySelectorAll("#setup-quick > button");

  function lay(gesture) {
    // The Set-up tab sends its piles whole, and would not know of a gesture that is still waiting.
    if (draft.trouble) toast(`${draft.trouble.message} Until then, use the Set-up tab.`, "error");
    else draft.change((now) => withAsk(now, { ...gesture, kind: "laying", key: newId() }));
  }

  function write(gesture) {
    if (tab() === "setup" || gesture.do === "rename") return lay(gesture);
    if (tab() !== "steps") openTab("steps");
    tapping.rest();
    sequence.add({ gesture: { ...gesture, frame: laterFrame() } });
  }

  async function offersFor(thing) {
    await draft.send();
    const where = { text: textOf(draft.now), path: sequence.nextPath({ shown: true }), frame: laterFrame() };
    return (await postJSON(`${DRAFTS}/offers`, { ...thing, ...where, answers })).offers;
  }

  const handling = createHandling({
    table,
    bar: root.querySelector("#handling"),
    write,
    offersFor,
    tab,
    read: ({ place, cards: [card] }, event, offers) =>
      tapping.tap(card === undefined ? { place } : { card }, event, offers),
  });
  for (const button of quick)
    button.addEventListener("click", () => lay({ do: "move", added: button.value }));

  return {
    ...handling,
    redrawn({ lacks_a_deck: lacksADeck, starts }) {
      handling.redrawn();
      const isBare = starts.every(({ items }) => !items.length);
      const focused = [...quick].find((button) => button === document.activeElement);
      for (const button of quick) button.hidden = button.value === "rest" ? isBare || !lacksADeck : !isBare;
      if (focused?.hidden) table.element.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
    },
    drop({ dataset: { action, line, text, front } }, point) {
      const back = root.querySelector("#setup-back").value;
      const added = front && (back ? `${front}/${back}` : front);
      const isOnMat = table.at(point.clientX, point.clientY);
      if (!(action || line || text || added) || handling.drop({ action, added }, point) || !isOnMat) return;
      sequence.add({ action, line, text });
    },
  };
}
