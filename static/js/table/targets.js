// What lies under a point of the mat, and the places that are offered while something is being carried.
import { el } from "../dom.js";
import { ASPECT } from "./pile.js";

const EDGES = { spectator: "Spectator", felt: "New pile", palm: "Palm", hand: "Hand", pocket: "Pocket" };

const px = (number) => `${Math.round(number)}px`;
const boxStyle = ({ x, y, width, height }) => ({
  left: px(x),
  top: px(y),
  width: px(width),
  height: px(height),
});
const holds = (box, x, y) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
const meets = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const outline = ({ x, y, width }) => ({ x, y, width, height: width * ASPECT });

/** How many cards lie above one that is let go there. Below a pile, or past its end, is under it. */
function gapAt(place, spot, x, y) {
  const size = place.cards.length;
  if (!spot) {
    const [first, last] = [place.cards[0], place.cards.at(-1)];
    if (place.column) return y < last.y ? size : 0;
    return y > last.foot || (y > last.y && x > last.x + last.width) ? size : y < first.foot ? 0 : null;
  }
  if (place.column) return spot.index + (y < spot.y + Math.min(spot.tall, place.step) / 2 && size > 1);
  if (place.lie === "squared" && !(spot.open && spot.index)) return 0;
  const strip = spot.index ? spot.strip / 2 : size > 1 ? spot.width / 5 : 0;
  return spot.index + (x > spot.x + spot.width - strip);
}

function gapMark(place, gap) {
  const { cards } = place;
  const { x, y, width, height } = outline(cards[Math.max(0, gap - 1)]);
  if (place.column) return { x, y: y - 2, width, height: 4 };
  return { x: x + width - 2, y, width: 4, height };
}

export function createTargets(mat, cloth) {
  const edges = Object.entries(EDGES).map(([edge, name]) =>
    el("span", { class: "mat-edge", dataset: { edge } }, name),
  );
  const edgeLayer = el("div", { class: "mat-edges", "aria-hidden": true }, edges);
  const berthLayer = el("div", { "aria-hidden": true });
  const mark = el("span", { class: "mat-gap", hidden: true });
  let layout = null;
  let empty = [];
  let berths = [];
  cloth.append(berthLayer, mark);

  /** Each empty place whose spot is clear. */
  function drawBerths() {
    berths = [];
    for (const { name, spot } of edgeLayer.isConnected ? empty : []) {
      const { room, cardWidth: width } = layout;
      const [x, y] = [
        room.margin + (spot[0] * room.width) / 100,
        room.margin + (spot[1] * room.height) / 100,
      ];
      const berth = { name, ...outline({ x: x - width / 2, y: y - (width * ASPECT) / 2, width }) };
      if (![...layout.places, ...berths].some((other) => meets(berth, other))) berths.push(berth);
    }
    berthLayer.replaceChildren(
      ...berths.map((berth) =>
        el(
          "span",
          { class: "mat-berth", style: boxStyle(berth), dataset: { place: berth.name } },
          berth.name,
        ),
      ),
    );
  }

  function spotAt(x, y) {
    const { margin, width, height } = layout.room;
    const hundredths = (along, length) =>
      Math.max(0, Math.min(100, Math.round((100 * (along - margin)) / length)));
    return [hundredths(x, width), hundredths(y, height)];
  }

  function at(clientX, clientY) {
    const edge =
      edgeLayer.isConnected && edges.find((one) => holds(one.getBoundingClientRect(), clientX, clientY));
    if (edge) return { edge: edge.dataset.edge };
    if (!layout || !holds(mat.getBoundingClientRect(), clientX, clientY)) return null;
    const corner = cloth.getBoundingClientRect();
    const [x, y] = [clientX - corner.x, clientY - corner.y];
    const spot = spotAt(x, y);
    const place = layout.places.find((one) => holds(one, x, y));
    if (!place?.cards.length) {
      const berth = place ?? berths.find((one) => holds(one, x, y));
      return berth ? { spot, place: berth.name, size: 0, gap: 0 } : { spot };
    }
    const card = place.cards.find((one) => holds(outline(one), x, y));
    const hit = { spot, place: place.name, size: place.cards.length, gap: gapAt(place, card, x, y) ?? 0 };
    return card ? { ...hit, card: card.id, index: card.index } : hit;
  }

  function aim(hit) {
    for (const element of [...mat.querySelectorAll(".place, .mat-berth"), ...edges]) {
      const { place, edge } = element.dataset;
      element.classList.toggle("aimed", edge ? edge === hit?.edge : place === hit?.place);
    }
    const place = hit?.gap ? layout.places.find(({ name }) => name === hit.place) : null;
    mark.hidden = !place;
    if (place) Object.assign(mark.style, boxStyle(gapMark(place, Math.min(hit.gap, place.cards.length))));
  }

  return {
    at,
    aim,
    offer(offering) {
      // The edges stand just outside the mat, where they cover no pile.
      if (offering) {
        Object.assign(edgeLayer.style, boxStyle(mat.getBoundingClientRect()));
        document.body.append(edgeLayer);
      } else edgeLayer.remove();
      drawBerths();
      if (!offering) aim(null);
    },
    update(next, { places, mat: plan }) {
      layout = next;
      empty = places
        .filter(({ name, pile }) => !pile.length && plan?.spots[name] && !plan.edges[name])
        .map(({ name }) => ({ name, spot: plan.spots[name] }));
      drawBerths();
    },
  };
}
