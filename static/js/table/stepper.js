// A table with its caption, beats, transport and choices. The markup is the `stepper()` macro's.
import { announce } from "../announce.js";
import { icon } from "../dom.js";
import { beatsInWords, drawBeats } from "./beats.js";
import { createChoices } from "./choices.js";
import { drawCurtain } from "./curtain.js";
import { moveFor } from "./keys.js";
import { createTable } from "./table.js";

const PLAY_MS = 1100;
const BEAT_MS = 200;
const LONGEST_WAIT_MS = 2400;
const BARE = { cards: {}, frames: [{ label: "", places: [] }], choices: [] };
const lookOf = ({ cards, frame }) => JSON.stringify([cards, frame]);

/**
 * `onFrame(index, frame, {byUser})` follows every load and every change of frame. With `keys`, the arrow
 * keys step from anywhere on the page; without, only while the focus is in the stepper. The audience has
 * frames of its own, but `index`, `go`, `load` and `onFrame` always count the performer's.
 */
export function createStepper(container, options = {}) {
  const { onFrame, onAnswer, onPickCard, onPickPlace, keys = true } = options;
  const element = container.matches(".stepper") ? container : container.querySelector(".stepper");
  const compact = options.compact ?? element.classList.contains("compact");
  const part = (name) => element.querySelector(`.stepper-${name}`);
  const button = (move) => element.querySelector(`[data-move="${move}"]`);
  const table = createTable(part("table"), { onPickCard, onPickPlace, compact });
  const choices = createChoices(part("choices"), onAnswer);
  const listening = new AbortController();
  const on = (target, type, listener) =>
    target.addEventListener(type, listener, { signal: listening.signal });
  let performance = BARE;
  let index = 0;
  let behind = 0;
  let watched = false;
  let liftCurtain = null;
  let timer = null;
  let foreseen = null;

  const told = () => (watched ? (performance.audience ?? BARE) : performance);
  const last = () => told().frames.length - 1;
  /** From a frame of the performer's to the one on show, and back. */
  const shownAt = (frame) => (watched ? (performance.audience_at?.[frame] ?? 0) : frame);
  const trueIndex = () => {
    if (shownAt(behind) !== index)
      behind = watched ? performance.audience_at.findIndex((at) => at >= index) : index;
    return behind;
  };
  const onShow = () => ({ cards: told().cards, frame: told().frames[index], index, last: last() });
  const within = (frame) => Math.max(0, Math.min(performance.frames.length - 1, frame));
  const clamp = (wanted) => Math.max(0, Math.min(last(), wanted));

  /** Write everything around the table, and return the step in words. */
  function caption({ cards, frame, index, last }) {
    const { label } = frame;
    const position = index === 0 ? "Start" : `Step ${index} of ${last}`;
    const secret = Boolean(frame.secret);
    part("count").textContent = `${index} / ${last}`;
    Object.assign(part("label"), { textContent: label, title: label });
    part("secret").hidden = !secret;
    Object.assign(part("scrubber"), { max: last, value: index, disabled: last === 0 });
    const step = !label || label === position ? position : `${position}: ${label}`;
    part("scrubber").setAttribute("aria-valuetext", step);
    const spent = {
      first: index === 0,
      back: index === 0,
      play: last === 0,
      forward: index === last,
      last: index === last,
    };
    for (const [move, disabled] of Object.entries(spent))
      button(move).setAttribute("aria-disabled", disabled);
    drawBeats(part("beats"), cards, frame);
    choices.point(index);
    const doubts = `${secret ? ", secret" : ""}${frame.unverified ? ", unverified" : ""}`;
    return `${step}${doubts}.${beatsInWords(cards, frame)}`;
  }

  function show(next, { animate, byUser = false }) {
    index = next;
    const shown = onShow();
    const words = caption(shown);
    // To draw it again would cut its cards' glide short.
    const isDrawn = !watched && foreseen !== null && foreseen === lookOf(shown);
    if (!isDrawn) table.show(shown.cards, shown.frame, { animate, plain: watched });
    foreseen = null;
    if (byUser) announce(words);
    onFrame?.(trueIndex(), performance.frames[trueIndex()], { byUser });
  }

  function setPlaying(playing) {
    if (!playing && timer === null) return;
    clearTimeout(timer);
    timer = null;
    button("play").replaceChildren(icon(playing ? "pause" : "play"));
    button("play").title = playing ? "Pause" : "Play";
    button("play").setAttribute("aria-label", button("play").title);
    if (playing) playOn(index === last() ? 0 : index + 1);
  }

  function playOn(next) {
    const beats = told().frames[next].seen?.length ?? 0;
    timer = setTimeout(() => playOn(index + 1), Math.min(LONGEST_WAIT_MS, PLAY_MS + beats * BEAT_MS));
    show(next, { animate: true, byUser: true });
    if (index === last()) setPlaying(false);
  }

  function goTo(wanted, { animate = true, byUser = false } = {}) {
    if (clamp(wanted) === index) return;
    setPlaying(false);
    show(clamp(wanted), { animate, byUser });
  }

  function move(name) {
    if (name === "play") setPlaying(timer === null && last() > 0);
    else goTo({ first: 0, back: index - 1, forward: index + 1, last: last() }[name], { byUser: true });
  }

  function step(event) {
    const name = moveFor(event, element);
    if (!name) return;
    event.preventDefault();
    move(name);
  }

  function redraw(frame, animate) {
    setPlaying(false);
    const asked = told().choices ?? [];
    choices.load(asked);
    part("ask").hidden = asked.length === 0;
    // Where choices can be added, their strip keeps its room, so that the cards do not resize at the first.
    part("choices").hidden = asked.length === 0 && (watched || !onAnswer);
    // The strip keeps its room through the whole method, so the cards do not resize at every count.
    part("beats").hidden = !told().frames.some((each) => each.seen?.length || each.unseen?.length);
    behind = within(frame);
    show(shownAt(behind), { animate });
  }

  function fill(wanted) {
    part("fill").setAttribute("aria-pressed", element.classList.toggle("filling", wanted));
    part("fill").replaceChildren(icon(wanted ? "cross" : "fill"));
  }

  function setView(view) {
    if (watched === (view === "audience")) return;
    const frame = trueIndex();
    watched = !watched;
    for (const choice of part("views").children)
      choice.setAttribute("aria-pressed", choice.dataset.view === view);
    liftCurtain?.();
    liftCurtain = watched && !compact ? drawCurtain(element, () => setView("performer")) : null;
    // A glide between the views would show where the covered cards go.
    redraw(frame, false);
    // Not on Performer, where one stray press of the space bar would show everything.
    (liftCurtain ? button("forward") : part("views").querySelector('[aria-pressed="true"]')).focus();
  }

  element.classList.toggle("compact", compact);
  for (const control of element.querySelectorAll("[data-move]"))
    on(control, "click", () => move(control.dataset.move));
  for (const control of part("views").children) on(control, "click", () => setView(control.dataset.view));
  on(part("scrubber"), "input", (event) => goTo(event.target.valueAsNumber, { byUser: true }));
  on(part("ask"), "click", () =>
    part("ask").setAttribute("aria-pressed", element.classList.toggle("asking")),
  );
  on(part("fill"), "click", () => fill(!element.classList.contains("filling")));
  on(element, "keydown", (event) => event.key === "Escape" && !liftCurtain && fill(false));
  // On the window, so that every other listener on the page has had its turn.
  on(keys ? window : element, "keydown", step);
  on(element, "keydown", (event) => liftCurtain && step(event));
  caption(onShow());

  return {
    table,
    go(frame, how) {
      behind = within(frame);
      goTo(shownAt(behind), how);
    },
    setView,
    get index() {
      return trueIndex();
    },
    load(next, { index: wanted = trueIndex(), animate = false } = {}) {
      performance = next?.frames?.length ? next : BARE;
      redraw(wanted, animate);
    },
    /** Show `{cards, frame, index, last}` from a performance that is about to be loaded. */
    foresee(shown) {
      if (watched) return;
      setPlaying(false);
      caption(shown);
      table.show(shown.cards, shown.frame);
      foreseen = lookOf(shown);
    },
    destroy() {
      setPlaying(false);
      liftCurtain?.();
      listening.abort();
      table.destroy();
    },
  };
}
