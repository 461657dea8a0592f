// Where everything goes, in pixels: each pile at its spot, with the largest cards that leave it there.
import { ASPECT, blockOf, layCards, survey } from "./pile.js";
import { space } from "./spacing.js";

const SMALLEST_CARD = 30;
const ROOMY = { margin: 14, gap: 8, pad: 8, header: 32, ruler: 20, letter: 8, controls: 72, ample: 88 };
const TIGHT = { margin: 5, gap: 3, pad: 4, header: 25, ruler: 14, letter: 6.4, controls: 50, ample: 56 };
// Spots this near, in hundredths down the mat, are in one row.
const LEVEL = 14;
// Card widths between two piles' middles, so that each has room to be spread a little.
const ELBOW_ROOM = 1.5;
// While piles are being made, cards are small enough for this many to lie side by side, and one under another.
const ROOMY_ABREAST = 7;
const ROOMY_ROWS = 4;
const FINGER_CARD = 44;
// The ways to make room. Each is taken only for cards that many times larger. A `bare` pile has no positions.
const WAYS = [
  { price: 1 },
  { price: 1.05, columns: true },
  { price: 1.3, alongside: true },
  { price: 1.45, alongside: true, bare: true },
  { price: 1.5, breaks: true },
  { price: 2, breaks: true, alongside: true, bare: true },
];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Piles with no plan lie in one row, or with `rows` one under another. */
function spotsFor(places, { mat, rows }) {
  const unplanned = places.filter(({ name }) => !mat?.spots[name]);
  return places.map((place) => {
    const even = (100 * (unplanned.indexOf(place) + 0.5)) / unplanned.length;
    return unplanned.includes(place) ? (rows ? [50, even] : [even, 50]) : mat.spots[place.name];
  });
}

/** From the far edge to the near. A pile at an edge has a row of its own, unless it is to lie `alongside`. */
function inRows(piles, { rows: apart, mat }, alongside) {
  const atEdge = ({ place }) => Boolean(mat?.edges[place.name]);
  const rows = [];
  for (const pile of piles.toSorted((a, b) => a.spot[1] - b.spot[1])) {
    const first = rows.at(-1)?.[0];
    const isLevel = first && pile.spot[1] - first.spot[1] < LEVEL && atEdge(pile) === atEdge(first);
    if (isLevel && !apart && !(pile.beside && first.beside)) rows.at(-1).push(pile);
    else rows.push([pile]);
  }
  for (const end of alongside ? [0, -1] : []) {
    if (rows.length < 2 || !atEdge(rows.at(end)[0])) continue;
    const [edge] = rows.splice(end, 1);
    const down = rows.at(end)[0].spot[1];
    rows.at(end).push(...edge.map((pile) => ({ ...pile, spot: [pile.spot[0], down] })));
  }
  return rows.map((row) => row.sort((a, b) => a.spot[0] - b.spot[0]));
}

/** How wide a pile can be, in hundredths, and stay at its spot. */
function reach({ spot: [x] }, row) {
  const others = row.map((other) => Math.abs(other.spot[0] - x)).filter(Boolean);
  return Math.min(2 * x, 200 - 2 * x, ...others);
}

/** The same through a whole performance: piles that come later find their room waiting. */
function largestCard(gaps, room, style, most) {
  const sizes = gaps.map(([across, down]) =>
    Math.max(
      (across * room.width) / 100 / ELBOW_ROOM,
      ((down * room.height) / 100 - style.header - style.ruler - style.gap) / ASPECT,
    ),
  );
  return Math.min(most, room.width * 0.36, Math.max(style.ample, Math.min(...sizes)));
}

/** One row's blocks. A packet opens only as far as it can while staying at its spot. */
function blocksOf(row, card, { room, style, levels, columns, named, alike }) {
  const share = (room.width + style.gap) / row.length - style.gap;
  const block = (pile, width) => {
    const column = named.includes(pile.place.name) || (columns && row.length > 2);
    const cell = { width, height: room.height / levels - style.gap };
    return blockOf(pile, card, { cell, share, column: column && !pile.place.opened }, style);
  };
  const cell = (pile) => (Math.min(reach(pile, row), alike?.get(pile.open) ?? 100) * room.width) / 100;
  const packets = new Map(
    row.filter((pile) => !pile.wraps).map((pile) => [pile, block(pile, cell(pile) - 2 * style.gap)]),
  );
  const left = room.width - sum([...packets.values()].map(({ width }) => width + style.gap));
  const each = (left + style.gap) / (row.length - packets.size) - style.gap;
  return row.map((pile) => packets.get(pile) ?? block(pile, each > 3 * card ? each : room.width));
}

const widthOf = (blocks, { gap }) => sum(blocks.map(({ width }) => width + gap)) - gap;

/** A row as that many shorter ones, each spaced evenly. */
function broken(row, parts) {
  const each = Math.ceil(row.length / parts);
  return Array.from({ length: Math.ceil(row.length / each) }, (_, part) =>
    row
      .slice(part * each, (part + 1) * each)
      .map((pile, index) => ({ ...pile, spot: [(100 * (index + 0.5)) / each, row[0].spot[1]] })),
  );
}

function arrange(rows, card, how) {
  const { room, style } = how;
  const isNarrowEnough = (blocks) => widthOf(blocks, style) <= room.width + 0.01;
  const lines = rows.flatMap((row) => {
    for (let parts = 1; ; parts += 1) {
      const tried = (parts === 1 ? [row] : broken(row, parts)).map((part) => blocksOf(part, card, how));
      if (!how.breaks || parts >= row.length || tried.every(isNarrowEnough)) return tried;
    }
  });
  const height = space(lines, room, style.gap);
  return {
    blocks: lines.flat(),
    card,
    height,
    how,
    fits: lines.every(isNarrowEnough) && height <= room.height + 0.01,
  };
}

/** The largest whole number from low to high that passes, or low if none does. */
function largest(low, high, passes) {
  let [yes, no] = [low, Math.max(low, Math.floor(high))];
  if (passes(no)) return no;
  while (no - yes > 1) {
    const middle = Math.floor((yes + no) / 2);
    if (passes(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}

/** When nothing fits, the mat scrolls. */
function bestPlan(piles, frame, room, style, most) {
  const named = frame.mat?.columns ?? [];
  const planner = (way) => {
    const rows = inRows(piles, frame, way.alongside);
    // Packets of one size are spread alike.
    const alike = new Map();
    for (const row of way.breaks ? [] : rows) {
      for (const pile of row.filter(({ place }) => !frame.mat?.edges[place.name])) {
        alike.set(pile.open, Math.min(reach(pile, row), alike.get(pile.open) ?? 100));
      }
    }
    const how = { ...way, room, named, alike, levels: rows.length };
    return (card) => arrange(rows, card, { ...how, style: way.bare ? { ...style, ruler: 3 } : style });
  };
  let best = null;
  for (const way of WAYS) {
    const least = best ? Math.floor(best.merit * way.price) + 1 : SMALLEST_CARD;
    if (best && least > most) continue;
    const at = planner(way);
    if (!at(least).fits) continue;
    const plan = at(largest(least, most, (card) => at(card).fits));
    best = { ...plan, merit: plan.card / way.price };
  }
  return best ?? planner({ breaks: true, alongside: true, bare: true })(SMALLEST_CARD);
}

/** Lay a scene out in a box. `frame.mat` has the spots. An empty place takes no room, but for a closed one. */
export function layOut(scene, box, frame, { compact = false, roomy = false } = {}) {
  const tight = compact || box.width < 520 || box.height < 340;
  const style = tight ? TIGHT : ROOMY;
  const { margin } = style;
  const room = { width: box.width - 2 * margin, height: box.height - 2 * margin };
  const present = scene.filter((place) => place.cards.length || place.closed);
  const spots = spotsFor(present, frame);
  const piles = present.map((place, index) => survey(place, spots[index]));
  const inARow = (room.height / ROOMY_ROWS - style.header - style.ruler - style.gap) / ASPECT;
  const whileDealing = Math.min(box.width / ROOMY_ABREAST, Math.max(FINGER_CARD, inARow));
  const most = largestCard(frame.mat?.gaps ?? [], room, style, roomy ? whileDealing : compact ? 130 : 180);
  const { blocks, card, height, how } = bestPlan(piles, frame, room, style, most);
  const places = present.map((place) => {
    const found = blocks.find(({ pile }) => pile.place === place);
    const block = { ...found, x: found.x + margin, y: found.y + margin };
    const { x, y, width, height, step, column, narrow, pile } = block;
    const shape = { step, column, narrow, beside: pile.beside, bare: how.bare || pile.beside };
    return { ...place, x, y, width, height, ...shape, cards: layCards(block, card, how.style) };
  });
  return { places, tight, cardWidth: card, height: height + 2 * margin, room: { ...room, margin } };
}
