// Each place's name, count and toggle, and the positions printed under its cards.
import { el, icon } from "../dom.js";

const px = (number) => `${Math.round(number)}px`;
const EVERY_POSITION_PX = 16;
const KINDS = {
  hand: ["hand", "in a hand"],
  spectator: ["person", "with a spectator"],
  box: ["box", "in a box"],
  envelope: ["envelope", "in an envelope"],
  wallet: ["wallet", "in a wallet"],
  pocket: ["pocket", "in a pocket"],
  closed: ["lock", "closed"],
};

export function createPlace(name, { onPick, onToggle }) {
  const title = onPick
    ? el("button", { type: "button", class: "place-name", title: name, onclick: onPick })
    : el("span", { class: "place-name", title: name });
  const count = el("span", { class: "place-count" });
  const toggle = el("button", { type: "button", class: "place-toggle", onclick: onToggle });
  const ruler = el("div", { class: "place-ruler", "aria-hidden": true });
  const header = el("div", { class: "place-header" }, title, count, toggle);
  const element = el("div", { class: "place", role: "group", dataset: { place: name } }, header, ruler);
  let headed = null;
  let ruled = [];

  function draw(place) {
    const size = place.cards.length;
    const amount = `${size} card${size === 1 ? "" : "s"}`;
    const [symbol, where] = place.hidden ? ["secret", "hidden from the audience"] : (KINDS[place.kind] ?? []);
    const facts = [name, (place.hidden || place.kind !== name) && where, place.counted && amount];
    element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    element.classList.toggle("out-of-sight", place.hidden);
    element.classList.toggle("closed", place.closed);
    element.dataset.kind = place.kind ?? "";
    element.classList.toggle("uncounted", !place.counted);
    element.classList.toggle("narrow", place.narrow);
    element.classList.toggle("packet", !place.squared && place.opened === undefined);
    element.classList.toggle("beside", place.beside);
    element.classList.toggle("vacant", size === 0);
    const { x, y, width, height } = place;
    Object.assign(element.style, { left: px(x), top: px(y), width: px(width), height: px(height) });
    if (headed !== `${symbol} ${place.counted && size}`) {
      headed = `${symbol} ${place.counted && size}`;
      title.replaceChildren(symbol ? icon(symbol) : "", el("span", null, name));
      count.textContent = place.counted && size !== 1 ? size : "";
    }
    toggle.hidden = !place.counted || size < 2;
    const action = `${place.squared ? "Spread" : "Square"} ${name}`;
    if (toggle.title !== action) {
      toggle.title = action;
      toggle.setAttribute("aria-label", action);
      toggle.replaceChildren(icon(place.squared ? "spread" : "squared"));
    }
    rule(positions(place));
  }

  /** The numerals are kept and moved: a new one has its text shaped afresh. */
  function rule(wanted) {
    const numerals = [...ruler.children];
    for (const spare of numerals.slice(wanted.length)) spare.remove();
    wanted.forEach(({ left, top, text }, at) => {
      const numeral = numerals[at] ?? ruler.appendChild(el("span"));
      if (left !== ruled[at]?.left) numeral.style.left = px(left);
      if (top !== ruled[at]?.top) numeral.style.top = px(top);
      if (text !== ruled[at]?.text) numeral.textContent = text;
    });
    ruled = wanted;
  }

  return { element, draw };
}

function positions(place) {
  if (place.bare) return [];
  if (place.squared && !place.cards.some((spot) => spot.index && spot.open && place.counted)) return [];
  const sparse = place.step < EVERY_POSITION_PX;
  const numbered = (spot) =>
    place.counted && !place.column && (place.squared || !sparse || spot.startsRow || spot.index % 5 === 4);
  return place.cards
    .filter((spot) => spot.open && (spot.index === 0 || numbered(spot)))
    .map((spot) => ({
      left: Math.round(spot.x + spot.width - spot.strip / 2 - place.x),
      top: Math.round(spot.foot - place.y),
      text: spot.index === 0 ? "top" : spot.index + 1,
    }));
}
