// Dealing, and carrying cards without a drag: while either goes on, a tap on the mat says where they go.
import { announce } from "../announce.js";
import { el } from "../dom.js";

const EDGES = ["hand", "spectator", "palm", "pocket"];
const button = (words, onclick, more) =>
  el("button", { type: "button", class: "small", onclick, ...more }, words);

export function createModes(bar, table, write) {
  let mode = null;

  function stop() {
    if (!mode) return;
    if (bar.contains(document.activeElement))
      table.element.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
    mode = null;
    bar.hidden = true;
    delete table.element.dataset.mode;
    table.makeRoom(null);
  }

  function start(next, words, buttons) {
    stop();
    mode = next;
    table.element.dataset.mode = next.name;
    table.makeRoom(next.source ?? null);
    bar.replaceChildren(el("p", null, words), el("div", { class: "row" }, buttons));
    bar.hidden = false;
    announce(words);
  }

  function deal(place, secretly) {
    const how = { do: "deal", place, secretly, face_up: false };
    function turn({ currentTarget }) {
      how.face_up = !how.face_up;
      currentTarget.ariaPressed = how.face_up;
    }
    function rest() {
      write({ ...how, amount: "rest" });
      stop();
    }
    const put = (to) =>
      to.place === place ? stop() : write({ ...how, to: { place: to.place, spot: to.spot } });
    start({ name: "deal", put, source: place }, `Dealing from ${place}: tap piles, or the felt, in turn.`, [
      button("Face up", turn, { "aria-pressed": false }),
      button("New pile", () => put({})),
      button("One round", () => write({ ...how, amount: "round" })),
      button("All the rest", rest),
      button("Done", stop, { class: "small primary" }),
    ]);
  }

  function carry(thing, secretly) {
    function put(to) {
      stop();
      write({ do: "move", ...thing, to, secretly });
    }
    start({ name: "carry", put }, "Choose where they go: a card, a pile or the felt.", [
      button("New pile", () => put({})),
      EDGES.map((place) => button(place[0].toUpperCase() + place.slice(1), () => put({ place }))),
      button("Cancel", stop, { class: "small quiet" }),
    ]);
  }

  function rename(place) {
    const field = el("input", {
      value: place,
      "aria-label": "The pile’s name",
      maxlength: 60,
      autocapitalize: "off",
    });
    function put() {
      stop();
      if (field.value.trim()) write({ do: "rename", place, to: { place: field.value } });
    }
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      put();
    });
    start({ name: "rename", put }, `Another name for ${place}`, [
      field,
      button("Rename", put, { class: "small primary" }),
    ]);
    field.focus();
    field.select();
  }

  return {
    rename,
    deal,
    carry,
    stop,
    put: (to) => mode.put(to),
    /** A deal ends with its last card. */
    check: () => mode?.source && !table.idsIn(mode.source).length && stop(),
    /** The pile that is being dealt from, if any. */
    get source() {
      return mode?.source;
    },
    get name() {
      return mode?.name;
    },
  };
}
