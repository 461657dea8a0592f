// Cards move from where they were to where they are. No action has an animation of its own.
import { picture, transformOf } from "./render.js";

export const GLIDE_MS = 460;
const TIMING = { duration: GLIDE_MS, easing: "cubic-bezier(0.4, 0, 0.2, 1)" };
const flights = new WeakMap();

export const motionWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** How far the glide has got, or null. These cards set off together, so any that is moving can say. */
export function progressOf(elements) {
  for (const element of elements) {
    const move = flights.get(element)?.move;
    if (move) return move.effect.getComputedTiming().progress;
  }
  return null;
}

/** Where a card is at this instant, so that a quick second step takes it on from mid-air. */
export function whereNow(element, resting, progress) {
  const { from, move } = flights.get(element) ?? {};
  if (!move || progress === null) return resting;
  const between = (key) => from[key] + (resting[key] - from[key]) * progress;
  return { ...resting, x: between("x"), y: between("y"), width: between("width") };
}

export function land(element) {
  const flight = flights.get(element);
  if (!flight) return;
  for (const animation of [flight.move, flight.turn, flight.fade]) animation?.cancel();
  flight.oldSide?.remove();
  flights.delete(element);
}

function path(from, to, painted) {
  const [start, end] = [transformOf(from, painted), transformOf(to, painted)];
  const crossing = from.place === to.place && from.index !== to.index && Math.abs(from.y - to.y) < 1;
  if (!crossing) return [start, end];
  // Cards that pass each other in one pile swing apart, or the eye could not follow them.
  const swing = Math.max(-0.3 * to.width, Math.min(0.3 * to.width, (to.x - from.x) / 5));
  return [start, transformOf({ ...to, x: (from.x + to.x) / 2, y: to.y + swing }, painted), end];
}

export function glide(element, from, to, painted) {
  const flight = { from };
  if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) + Math.abs(from.width - to.width) > 0.5) {
    flight.move = element.animate({ transform: path(from, to, painted) }, TIMING);
  }
  const body = element.firstChild;
  const turned = from.faceUp !== to.faceUp;
  if (turned) flight.turn = body.animate({ transform: ["none", "scale(0, 1.06)", "none"] }, TIMING);
  if (turned || (from.open && from.side !== to.side)) {
    // The old side stays until the card is edge on, or until it has been covered.
    const offset = turned ? [0, 0.5, 0.5, 1] : [0, 0.9, 1, 1];
    flight.oldSide = body.appendChild(picture(from.side));
    flight.oldSide.classList.add("table-card-was");
    flight.fade = flight.oldSide.animate({ opacity: [1, 1, 0, 0], offset }, TIMING);
    flight.fade.onfinish = () => flight.oldSide.remove();
  }
  flights.set(element, flight);
}

export function fadeIn(element, delay = 0) {
  element.animate({ opacity: [0, 1] }, { duration: GLIDE_MS / 2, delay, fill: "backwards" });
}
