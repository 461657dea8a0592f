// The element that stands for one physical card, and how it is brought up to date.
import { el, icon } from "../dom.js";
import { cardElement, isBack } from "./card.js";
import { gaffParts, shapesOf } from "./gaffs.js";

export const picture = (side) => cardElement(side, { alt: "" });

/** For a card that is painted at the width `painted`. */
export const transformOf = ({ x, y, width }, painted) =>
  `translate(${x}px, ${y}px) scale(${width / painted})`;

export const createCard = (id) =>
  el("div", { class: "table-card", tabindex: -1, dataset: { id } }, el("div", { class: "table-card-body" }));

// Any narrower, and a miniature of the underside would be harder to read than its index alone.
const showsWhole = (spot) => spot.whole && spot.width >= 80;

/** The underside: a window cut in a back, or a small card tucked in the corner of a face. */
function underside(spot) {
  let kind = "corner";
  if (isBack(spot.side) && !isBack(spot.under)) kind = showsWhole(spot) ? "whole" : "index";
  return el("span", { class: `table-card-under ${kind}` }, picture(spot.under));
}

export function drawCard(element, spot, { role, highlighted, label, painted }) {
  const look = [spot.side, spot.under, spot.open, showsWhole(spot), spot.drawn, spot.gaffs, label].join();
  if (element.look !== look) {
    element.look = look;
    const has = (mark) => spot.drawn.includes(mark);
    const parts = [
      picture(spot.side),
      ...(spot.open ? gaffParts(spot.gaffs, spot.faceUp) : []),
      spot.open && spot.under && underside(spot),
      has("crimp") && el("span", { class: "table-card-crimp" }),
      has("glimpsed") && spot.open && el("span", { class: "table-card-eye" }, icon("eye")),
      label != null && spot.open && el("span", { class: "table-card-label" }, label),
    ];
    element.firstChild.replaceChildren(...parts.filter(Boolean));
  }
  const flags = {
    covered: !spot.open,
    sliver: spot.sliver,
    whole: spot.whole,
    focus: spot.focus,
    highlighted,
  };
  const classes = Object.keys(flags).filter((name) => flags[name]);
  element.style.transform = transformOf(spot, painted);
  element.style.zIndex = spot.z;
  const attributes = {
    class: ["table-card", ...classes, ...spot.drawn, ...shapesOf(spot.gaffs)].join(" "),
    "data-place": spot.place,
    "data-index": `${spot.index}`,
    "data-side": spot.side,
    role,
    "aria-hidden": `${!spot.open}`,
    "aria-label": [spot.label, label, highlighted && "chosen"].filter(Boolean).join(", "),
  };
  // Setting one to the value that it has would still restyle the card.
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
