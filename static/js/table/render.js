// The element that stands for one physical card, and how it is brought up to date.
import { el, icon } from "../dom.js";
import { cardElement, isBack } from "./card.js";
import { gaffParts, shapesOf } from "./gaffs.js";

export const picture = (side) => cardElement(side, { alt: "" });

/** For a card that is painted at the width `painted`. Browsers read a bare translation much faster. */
export const transformOf = ({ x, y, width }, painted) =>
  `translate(${x}px, ${y}px)${width === painted ? "" : ` scale(${width / painted})`}`;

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

function paint(element, spot, label) {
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

function classesOf(spot, highlighted) {
  let classes = "table-card";
  if (!spot.open) classes += " covered";
  if (spot.sliver) classes += " sliver";
  if (spot.whole) classes += " whole";
  if (spot.focus) classes += " focus";
  if (highlighted) classes += " highlighted";
  for (const name of spot.drawn) classes += ` ${name}`;
  return spot.gaffs.length ? [classes, ...shapesOf(spot.gaffs)].join(" ") : classes;
}

/** Only what has changed is written: the same value again would still restyle the card. */
export function drawCard(element, spot, { role, highlighted, label, painted }) {
  const was = element.drawn ?? {};
  const now = {
    look: `${spot.side} ${spot.under} ${spot.open} ${showsWhole(spot)} ${spot.drawn} ${spot.gaffs} ${label}`,
    transform: transformOf(spot, painted),
    classes: classesOf(spot, highlighted),
    words: [spot.label, label, highlighted && "chosen"].filter(Boolean).join(", "),
    role,
    spot,
  };
  element.drawn = now;
  if (now.look !== was.look) paint(element, spot, label);
  if (now.transform !== was.transform) element.style.transform = now.transform;
  if (now.classes !== was.classes) element.className = now.classes;
  if (now.words !== was.words) element.setAttribute("aria-label", now.words);
  if (role !== was.role) element.setAttribute("role", role);
  if (spot.z !== was.spot?.z) element.style.zIndex = spot.z;
  if (spot.open !== was.spot?.open) element.setAttribute("aria-hidden", !spot.open);
  if (spot.place !== was.spot?.place) element.setAttribute("data-place", spot.place);
  if (spot.index !== was.spot?.index) element.setAttribute("data-index", spot.index);
  if (spot.side !== was.spot?.side) element.setAttribute("data-side", spot.side);
}
