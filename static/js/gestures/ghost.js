// The cards that follow the pointer. The real ones stay where they lie until the server has moved them.
import { el } from "../dom.js";
import { cardElement } from "../table/card.js";
import { inlet, targetAt } from "./targets.js";

const WIDEST_PX = 84;

/** A drag of these cards, as `watchPointer` wants it. `onDrop` gets a target's `to`. */
export function carry(table, ids, onDrop) {
  const cards = ids.map(table.cardElement).filter(Boolean);
  const width = Math.min(WIDEST_PX, cards[0]?.getBoundingClientRect().width ?? WIDEST_PX);
  const words = el("span", { class: "ghost-words" });
  const ghost = el(
    "div",
    {
      class: `ghost${ids.length > 1 ? " several" : ""}`,
      "aria-hidden": true,
      style: { width: `${width}px` },
    },
    words,
    cardElement(cards[0]?.dataset.side ?? "back", { alt: "" }),
  );
  const middle = el("span", { class: "ghost-inlet", "aria-hidden": true, hidden: true }, "middle");
  document.body.append(middle, ghost);
  for (const card of cards) card.dataset.lifted = "";
  table.offer(true);

  function cancel() {
    ghost.remove();
    middle.remove();
    for (const card of cards) delete card.dataset.lifted;
    table.offer(false);
  }

  return {
    cancel,
    move(event) {
      const target = targetAt(table, event);
      const box = target?.hit.place && inlet(table, target.hit.place);
      table.aim(target?.hit ?? null);
      words.textContent = [ids.length > 1 && `${ids.length} cards`, target?.words].filter(Boolean).join(" ");
      ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
      middle.hidden = !box;
      if (!box) return;
      const [left, top, across, height] = [box.x, box.y, box.width, box.height].map((it) => `${it}px`);
      Object.assign(middle.style, { left, top, width: across, height });
    },
    drop(event) {
      const target = targetAt(table, event);
      cancel();
      if (target) onDrop(target.to);
    },
  };
}
