// Handling the cards on the mat. This says what was done; editor/editing/gestures says what it means.
// A *thing* is `{place, cards}`: some cards by their ids, or with none the whole pile.
import { toast } from "../builder/chrome.js";
import { carry } from "./ghost.js";
import { closeMenu, openMenu } from "./menu.js";
import { createModes } from "./modes.js";
import { createPicking } from "./picking.js";
import { watchPointer } from "./pointer.js";
import { isInside, targetAt } from "./targets.js";

const DOUBLE_MS = 350;
const NUDGE = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * `write(gesture)` puts one in the draft, and `offersFor(thing)` resolves to what fits it. `read(thing, event,
 * offers)` is a plain tap, and says whether a step took it. `tab()` is the part of the method that is open.
 */
export function createHandling({ table, bar, write: keep, offersFor, read, tab }) {
  const mat = table.element;
  const picking = createPicking(table);
  const modes = createModes(bar, table, write);
  const isSetUp = () => tab() === "setup";
  // The audience's table has no cards that can be picked.
  const isLive = () => Boolean(mat.querySelector('.table-card[role="button"]'));
  let lastTap = null;
  let menuTurn = 0;

  function write(gesture) {
    picking.clear();
    toast("");
    keep({ ...gesture, lying: table.spots() });
  }

  function thingAt({ target }) {
    const card = target.closest(".table-card");
    const place = card?.dataset.place ?? target.closest(".place")?.dataset.place;
    if (!place || target.closest(".place-toggle") || !table.idsIn(place).length || !isLive()) return null;
    return picking.around({ place, cards: card ? [Number(card.dataset.id)] : [] });
  }

  /** The card and all above it. From the top card that is half of the pile, and no exact cut. */
  function topPart({ place, cards }) {
    const ids = table.idsIn(place);
    if (cards.length !== 1) return { place, cards };
    const depth = ids.indexOf(cards[0]);
    const roughly = !depth || isInside(table, cards[0]);
    return { place, cards: ids.slice(0, depth ? depth + 1 : (ids.length + 1) / 2), roughly };
  }

  function onDrag(grabbed, { held }) {
    menuTurn++;
    closeMenu();
    modes.stop();
    const thing = held || isInside(table, grabbed.cards[0]) ? topPart(grabbed) : grabbed;
    const ids = thing.cards.length ? thing.cards : table.idsIn(thing.place);
    return carry(table, ids, (to) => write({ do: "move", ...thing, to }));
  }

  async function onMenu(grabbed, { clientX: x, clientY: y }) {
    const thing = isInside(table, grabbed.cards[0]) ? { ...grabbed, cards: [] } : grabbed;
    const turn = ++menuTurn;
    let secretly = false;
    modes.stop();
    const offers = isSetUp()
      ? [
          { label: "Turn over", do: "turn" },
          { label: "Take out of the set-up", do: "remove" },
        ]
      : await offersFor(thing).catch((error) => toast(error.message, "error"));
    if (turn !== menuTurn || !offers) return;
    function item({ label, whole, ...how }) {
      const gesture = { ...how, place: thing.place, cards: whole ? [] : thing.cards };
      return {
        label,
        act: () => (how.do === "deal" ? modes.deal(thing.place, secretly) : write({ ...gesture, secretly })),
      };
    }
    const [ofPile, ofCards] = [true, false].map((whole) =>
      offers.filter((it) => Boolean(it.whole) === whole).map(item),
    );
    const items = [...ofCards, { label: "Move…", act: () => modes.carry(thing, secretly) }];
    items.push(null, ...ofPile, { label: "Rename the pile…", act: () => modes.rename(thing.place) });
    function hide(on) {
      secretly = on;
    }
    if (!isSetUp()) items.push(null, { label: "Secretly", checked: false, act: hide });
    toast("");
    openMenu(thing.place, items, { x, y });
  }

  /** A click on a card or a pile's name, or Enter there. */
  function tap({ place, id, event }) {
    const thing = { place, cards: id === undefined ? [] : [id] };
    if (modes.name) return modes.put({ place, way: event.shiftKey ? "under" : "above", card: id });
    const isAgain = lastTap?.place === place && lastTap.id === id && event.detail > 0;
    if (isAgain && (event.detail === 2 || event.timeStamp - lastTap.at < DOUBLE_MS)) {
      write({ do: "turn", ...lastTap.thing });
      lastTap = null;
      return;
    }
    const canDeal = tab() === "steps" && table.idsIn(place).length > 1;
    const offers = canDeal ? [{ label: "Deal", act: () => modes.deal(place) }] : [];
    const wasTaken = read(thing, event, offers);
    lastTap = wasTaken ? null : { place, id, at: event.timeStamp, thing: picking.around(thing) };
    if (!wasTaken) picking.tap(thing);
  }

  watchPointer(mat, { grab: thingAt, onMenu, onDrag });
  mat.addEventListener(
    "click",
    (event) => {
      if (!event.detail || event.target.closest("button:not(.place-name)")) return;
      const target = modes.name && targetAt(table, event);
      if (target) {
        event.stopPropagation();
        modes.put(target.to);
      } else if (!event.target.closest(".table-card")) picking.clear();
    },
    { capture: true },
  );
  mat.addEventListener(
    "keydown",
    (event) => {
      const thing = !event.ctrlKey && !event.metaKey && thingAt(event);
      if (!thing) return;
      const { place } = thing;
      const key = event.key.toLowerCase();
      const spot = event.altKey && ARROWS[event.key] && table.spots()[place];
      if (spot) {
        const to = { spot: spot.map((part, axis) => part + NUDGE * ARROWS[event.key][axis]) };
        write({ do: "move", place, to });
      } else if (event.altKey) return;
      else if (key === "n" && modes.name) modes.put({});
      else if (key === "enter" && event.shiftKey && modes.name) modes.put({ place, way: "under" });
      else if (key === "i" && modes.name === "carry") modes.put({ place, way: "into" });
      else if (key === "t") write({ do: "turn", ...thing });
      else if (key === "m") modes.carry(event.shiftKey ? topPart(thing) : thing);
      else if (key === "d" && !isSetUp()) modes.deal(place);
      else if (key === "." || key === "contextmenu" || (key === "f10" && event.shiftKey)) {
        const { right, top } = event.target.getBoundingClientRect();
        onMenu(thing, { clientX: right, clientY: top });
      } else return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );

  function rest() {
    menuTurn++;
    modes.stop();
    picking.clear();
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && rest());

  return {
    tap,
    rest,
    redrawn: modes.check,
    /** Show where something from off the mat would land. With no event, it has gone. */
    hover: (event) => table.aim((event && table.at(event.clientX, event.clientY)) ?? null),
    /** An `action` from the palette, or cards `added` to the set-up. Says whether they fell on the mat. */
    drop({ action, added }, event) {
      const target = targetAt(table, event);
      if (!target) return false;
      const { place, card, size } = target.hit;
      // A false deal is one card of the deal that is going on.
      if (!modes.source) modes.stop();
      if (added) write({ do: "move", added, to: target.to });
      else if (action && !place && modes.source)
        write({ do: "action", action, place: modes.source, to: target.to });
      else if (!action || !size) return false;
      else
        write({
          do: "action",
          action,
          ...picking.around({ place, cards: card === undefined || isInside(table, card) ? [] : [card] }),
        });
      return true;
    },
  };
}
