// The mat: draws one frame of a performance, and holds no rule about cards.
import { el, icon } from "../dom.js";
import { fadeIn, GLIDE_MS, glide, land, motionWanted, progressOf, whereNow } from "./glide.js";
import { layOut } from "./layout.js";
import { createPlace } from "./places.js";
import { createCard, drawCard } from "./render.js";
import { createRoving } from "./roving.js";
import { sceneOf } from "./scene.js";
import { tagElements } from "./tags.js";
import { createTargets } from "./targets.js";

const BANNER_PX = 26;
const REST_MS = 1500;
const LATE_MS = 80;
const FEW_CARDS = 15;
const MIDDLE = "50,50";
const DEALERS_CORNER = [10, 88];

/** Make `parent` hold these children in this order, moving none that is in its place already. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export function createTable(element, { onPickCard, onPickPlace, compact = false } = {}) {
  const state = {
    cards: [],
    frame: null,
    plain: false,
    dealtFrom: null,
    labels: {},
    highlight: new Set(),
    opened: new Map(),
  };
  const cardElements = new Map();
  const places = new Map();
  let spots = new Map();
  let laid = [];
  let box = null;
  let painted = 0;
  let ordering = null;
  let repainting = null;

  const placeLayer = el("div");
  const cardLayer = el("div", { class: "mat-cards", role: "group", "aria-label": "Cards" });
  const tagLayer = el("div", { class: "mat-tags", "aria-hidden": true });
  const cloth = el("div", { class: "mat-cloth" }, placeLayer, cardLayer, tagLayer);
  const warning = "Unverified: the cards may not lie like this";
  const banner = el("p", { class: "mat-unverified", hidden: true }, icon("warning"), warning);
  const bare = el("p", { class: "mat-bare", hidden: true }, "No cards on the table.");
  element.classList.add("mat", "felt");
  element.replaceChildren(banner, el("div", { class: "mat-scroll" }, cloth), bare);
  const targets = createTargets(element, cloth);

  const setReachable = createRoving(
    cardLayer,
    (id) => cardElements.get(id),
    (id, event) => {
      const spot = spots.get(id);
      if (!spot || state.plain) return;
      if (spot.open) onPickCard?.({ place: spot.place, index: spot.index, id, event });
      else if (!spot.covered) open(spot.place, true);
    },
  );
  const laidAt = (name) => laid.find((place) => place.name === name);

  /** Spread a pile wide enough for a finger, or square it. With undefined, it lies as it would unasked. */
  function open(name, wanted) {
    if (state.opened.get(name) === wanted) return;
    state.opened.set(name, wanted);
    draw(true);
  }

  function placeFor(name) {
    const onPick = onPickPlace && ((event) => state.plain || onPickPlace({ place: name, event }));
    const onToggle = () =>
      open(name, state.opened.get(name) === undefined ? laidAt(name).squared : undefined);
    if (!places.has(name)) places.set(name, createPlace(name, { onPick, onToggle }));
    return places.get(name);
  }

  function dress(spot) {
    drawCard(cardElements.get(spot.id), spot, {
      role: onPickCard && !state.plain ? "button" : "img",
      highlighted: state.highlight.has(spot.id) && !state.plain,
      label: state.plain ? undefined : state.labels[spot.id],
      painted,
    });
  }

  function paintAt(width) {
    painted = width;
    cardLayer.style.setProperty("--card-width", `${width}px`);
    cardLayer.style.setProperty("--card-scale", width / 100);
  }

  /** A deck that shrinks or grows is only scaled as it glides. It is painted afresh once it has landed. */
  function resize(width, isGliding) {
    clearTimeout(repainting);
    if (!isGliding || spots.size <= FEW_CARDS) paintAt(width);
    else if (width !== painted) {
      repainting = setTimeout(() => {
        cardElements.forEach(land);
        paintAt(width);
        spots.forEach(dress);
      }, GLIDE_MS + LATE_MS);
    }
  }

  function drawCards(layout, animate) {
    const progress = progressOf(cardElements.values());
    const inFlight = ([id, spot]) => [id, whereNow(cardElements.get(id), spot, progress)];
    const before = new Map([...spots].map(inFlight));
    const hadFocus = cardLayer.contains(document.activeElement);
    spots = new Map(layout.places.flatMap((place) => place.cards.map((spot) => [spot.id, spot])));
    resize(layout.cardWidth, animate);
    for (const [id, card] of cardElements) {
      land(card);
      if (spots.has(id)) continue;
      card.remove();
      cardElements.delete(id);
    }
    for (const [id, spot] of spots) {
      if (!cardElements.has(id)) cardElements.set(id, cardLayer.appendChild(createCard(id)));
      dress(spot);
    }
    for (const [id, spot] of animate ? spots : []) {
      if (before.has(id)) glide(cardElements.get(id), before.get(id), spot, painted);
      else fadeIn(cardElements.get(id));
    }
    const inSight = (place) => place.cards.filter((spot) => spot.open).map((spot) => spot.id);
    setReachable(layout.places.map(inSight), hadFocus);
    // A card that moves in the document is painted afresh, so a deck waits until the table is at rest.
    clearTimeout(ordering);
    if (animate && spots.size > FEW_CARDS) ordering = setTimeout(putInOrder, REST_MS);
    else putInOrder();
  }

  /** The document's order is the piles' order, which is how a screen reader meets the cards. */
  function putInOrder() {
    const focused = cardLayer.contains(document.activeElement) && document.activeElement;
    arrange(
      cardLayer,
      [...spots.keys()].map((id) => cardElements.get(id)),
    );
    if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
  }

  /** A pile that lies alone in the middle is drawn aside to be dealt from. */
  function plan() {
    const { mat, places: all } = state.frame;
    const isAlone = all.every(
      ({ name, pile }) => name === state.dealtFrom || !pile.length || mat?.edges[name],
    );
    if (!isAlone || String(mat?.spots[state.dealtFrom]) !== MIDDLE) return mat;
    return { ...mat, spots: { ...mat.spots, [state.dealtFrom]: DEALERS_CORNER } };
  }

  function draw(wantsGlide) {
    const isOpened = state.frame?.places.some(({ name, pile }) => pile.length && state.opened.get(name));
    // The stepper makes room for an opened pile.
    if (element.classList.contains("opened") !== Boolean(isOpened)) box = null;
    element.classList.toggle("opened", Boolean(isOpened));
    box ??= { width: element.clientWidth, height: element.clientHeight };
    if (!state.frame || !box.width) return;
    const animate = wantsGlide && spots.size > 0 && motionWanted();
    const scene = sceneOf(state.cards, state.frame, {
      opened: state.opened,
      lit: state.plain ? new Set() : state.highlight,
    });
    banner.hidden = !state.frame.unverified;
    const height = box.height - (banner.hidden ? 0 : BANNER_PX);
    const how = { compact, roomy: state.dealtFrom !== null };
    const layout = layOut(scene, { width: box.width, height }, { ...state.frame, mat: plan() }, how);
    laid = layout.places;
    targets.update(layout, state.frame);
    element.classList.toggle("tight", layout.tight);
    tagLayer.style.setProperty("--card-width", `${layout.cardWidth}px`);
    cloth.style.height = `${Math.floor(Math.max(height, layout.height))}px`;
    bare.hidden = laid.length > 0;
    for (const place of layout.places) placeFor(place.name).draw(place);
    arrange(
      placeLayer,
      layout.places.map((place) => placeFor(place.name).element),
    );
    drawCards(layout, animate);
    tagLayer.replaceChildren(...tagElements(layout.places, box.width));
    if (animate && tagLayer.firstChild) fadeIn(tagLayer, GLIDE_MS * 0.6);
  }

  const resizes = new ResizeObserver(() => {
    if (box?.width === element.clientWidth && box?.height === element.clientHeight) return;
    box = null;
    draw(false);
  });
  resizes.observe(element);

  return {
    /** A `plain` table has no labels or highlights, and its cards cannot be picked. */
    show(cards, frame, { animate = true, plain = false } = {}) {
      Object.assign(state, { cards, frame, plain });
      draw(animate);
    },
    setLabels(labels) {
      state.labels = labels ?? {};
      spots.forEach(dress);
    },
    setHighlight(ids) {
      const wasDrawnOut = [...state.highlight].some((id) => spots.get(id)?.drawnOut);
      state.highlight = new Set(ids);
      if (wasDrawnOut || [...state.highlight].some((id) => spots.get(id)?.open === false)) draw(true);
      else spots.forEach(dress);
    },
    element,
    open,
    /** Leave bare felt for cards that are dealt from this pile. With null, the deal is over. */
    makeRoom(dealtFrom) {
      if (state.dealtFrom === dealtFrom) return;
      state.dealtFrom = dealtFrom;
      draw(true);
    },
    at: targets.at,
    aim: targets.aim,
    offer: targets.offer,
    cardElement: (id) => cardElements.get(id),
    idsIn: (name) => laidAt(name)?.cards.map(({ id }) => id) ?? [],
    /** The spots of the piles on the felt, as a `layout:` header gives them. */
    spots() {
      const { spots: planned = {}, edges = {} } = (state.frame && plan()) ?? {};
      const onFelt = laid.filter(({ name }) => planned[name] && !edges[name]);
      return Object.fromEntries(onFelt.map(({ name }) => [name, planned[name]]));
    },
    get frame() {
      return state.frame;
    },
    destroy() {
      resizes.disconnect();
      clearTimeout(ordering);
      clearTimeout(repainting);
      element.replaceChildren();
      element.classList.remove("mat", "felt", "tight");
    },
  };
}
