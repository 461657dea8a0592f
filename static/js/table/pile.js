// The shape of one pile. It runs left to right from its top card, each card lying over the next, and wraps
// like a line of text; or it is a column, with its top card nearest. Lengths in capitals are in card widths.

export const ASPECT = 1.4;
const APART = 1.07;
const INDEX_ONLY = 0.23;
const DRAWN_OUT = 0.4;
const PARTED = 0.55;
const COLUMN = { least: 0.54, most: 0.66 };
const BREAK = 0.2;
const SIDEJOG = 0.14;
const JOG = 0.17;
const THICKNESS = { squared: [0.012, 0.16], open: [0.012, 0.16], ribbon: [0.05, 1.3] };

const FINGER_PX = 26;
const ROW_NAME_PX = 56;
const LONGEST_NAME = 16;
const UNBROKEN_ROW = 13;

const has = (card, mark) => card.drawn.includes(mark);

/** What a pile needs at any card size. */
export function survey(place, spot) {
  const { cards, lie } = place;
  const count = (mark) => cards.filter((card) => has(card, mark)).length;
  const open = cards.filter((card) => card.open).length;
  const [each, most] = THICKNESS[lie];
  const edge = Math.min(each, most / Math.max(1, cards.length - open));
  const jogs = cards.filter((card) => card.open && has(card, "sidejog")).length;
  const parted = lie === "open" ? cards.filter((card) => card.index && card.drawnOut).length : 0;
  const reveals = open <= 3 && cards.some((card) => card.index && card.drawnOut && card.faceUp);
  return {
    place,
    spot,
    open,
    edge,
    // The rows of a grid have their names beside them, so that the cards lie close.
    beside: /^row \d+$/.test(place.name),
    least: lie === "open" ? INDEX_ONLY : reveals ? 1 : DRAWN_OUT,
    most: lie === "open" ? APART : reveals ? 1 : 0.55,
    wraps: open > UNBROKEN_ROW || (place.opened && open > 1),
    plain: open === cards.length && !["break", "injog", "outjog", "sidejog"].some(count),
    extra: (cards.length - open) * edge + count("break") * BREAK + jogs * SIDEJOG + parted * PARTED,
    above: count("outjog") ? JOG : 0,
    below: count("injog") ? JOG : 0,
  };
}

const between = (least, wanted, most) => Math.max(least, Math.min(most, wanted));
const lineHeight = (pile, card, style) =>
  card * (ASPECT + pile.above + pile.below) + (pile.beside ? 0 : style.ruler);

function labelWidth({ place }, style) {
  const letters = Math.min(LONGEST_NAME, place.name.length) + (place.hidden || place.kind ? 3 : 0);
  return (
    letters * style.letter + (place.counted && place.cards.length !== 1 ? style.controls : 4 * style.pad)
  );
}

/** A pile as a block, opened out as far as `cell` allows. Its name alone never makes it wider than `share`. */
export function blockOf(pile, card, { cell, share, column }, style) {
  const label = labelWidth(pile, style);
  const block = (span, height, more) => {
    if (pile.beside) return { pile, span, width: span + ROW_NAME_PX, height, narrow: true, ...more };
    const width = Math.max(span + 2 * style.pad, Math.min(label, share));
    return { pile, span, width, height: style.header + height, narrow: width < label, ...more };
  };
  if (!pile.open) return block(card, lineHeight(pile, card, style), {});
  const gaps = Math.max(1, pile.open - 1);
  if (column && pile.plain && pile.open > 1) {
    const spare = cell.height - style.header - lineHeight(pile, card, style);
    const step = between(card * COLUMN.least, spare / gaps, card * COLUMN.most);
    return block(card, lineHeight(pile, card, style) + gaps * step, { step, column });
  }
  const spare = cell.width - (pile.beside ? ROW_NAME_PX : 2 * style.pad) - card * (1 + pile.extra);
  const least = Math.max(card * pile.least, pile.place.opened ? FINGER_PX : 0);
  const lines = pile.wraps ? Math.ceil(pile.open / Math.max(1, Math.floor(spare / least) + 1)) : 1;
  const perLine = Math.max(1, Math.ceil(pile.open / lines));
  const step = between(least, spare / Math.max(1, perLine - 1), card * pile.most);
  const span = card * (1 + pile.extra) + (perLine - 1) * step;
  return block(span, lines * lineHeight(pile, card, style), { step, perLine });
}

const spotOf = (shown, { place }, card) => ({
  ...shown,
  place: place.name,
  z: place.cards.length - shown.index,
  width: card,
});

function inColumn({ pile, step }, left, top, card) {
  const foot = top + (pile.open - 1) * step + card * ASPECT;
  return pile.place.cards.map((shown) => ({
    ...spotOf(shown, pile, card),
    x: Math.round(left),
    y: Math.round(top + (pile.open - 1 - shown.index) * step),
    foot,
    whole: false,
    strip: card,
    tall: shown.index ? step : card * ASPECT,
  }));
}

/** Where each card of a placed block lies. `strip` and `tall` are what the cards over it leave in sight. */
export function layCards(block, card, style) {
  const { pile, perLine, step } = block;
  const left = block.x + (pile.beside ? ROW_NAME_PX : (block.width - block.span) / 2);
  let top = block.y + (pile.beside ? 0 : style.header) + pile.above * card;
  if (block.column) return inColumn(block, left, top, card);
  const isOpen = pile.place.lie === "open";
  let [x, opened, covered] = [left, 0, left];
  return pile.place.cards.map((shown) => {
    const startsRow = shown.open && opened % perLine === 0;
    if (startsRow) {
      if (opened) top += lineHeight(pile, card, style);
      [x, covered] = [left, left];
    } else x += shown.open ? step : pile.edge * card;
    if (isOpen && shown.drawnOut && !startsRow) x += Math.min(PARTED * card, APART * card - step);
    if (shown.open) opened += 1;
    const aside = has(shown, "sidejog") ? SIDEJOG * card : 0;
    const spot = {
      ...spotOf(shown, pile, card),
      // Whole pixels keep the indices sharp.
      x: Math.round(x + aside),
      y: Math.round(top + JOG * card * (has(shown, "injog") - has(shown, "outjog"))),
      startsRow,
      sliver: pile.place.lie === "ribbon" && !shown.open && !shown.covered && !shown.faceUp,
      foot: top + card * ASPECT,
      // A deck's top card shows its face in full only if it matters, or it would outshine those that do.
      whole: isOpen
        ? shown.open && (perLine === 1 || step >= card * 0.85)
        : !shown.index && (shown.drawnOut || pile.place.cards.length === 1),
      tall: card * ASPECT,
    };
    spot.strip = Math.max(0, Math.min(card, spot.x + card - covered));
    if (shown.open) x += aside;
    covered = x + card;
    if (has(shown, "break")) {
      x += BREAK * card;
      covered += BREAK * card;
    }
    return spot;
  });
}
