// The palette: a combobox over every action, grouped by family until a name or a sentence is typed.
import Sortable from "../../vendor/sortable/sortable.esm.js";
import { announce } from "../announce.js";
import { toast } from "../builder/chrome.js";
import { DRAGGING } from "../builder/drag.js";
import { getJSON } from "../request.js";
import { LINES } from "./lines.js";
import { backOption, familyOption, group, itemOption, meaningOf } from "./options.js";
import { createPreview } from "./preview.js";
import { createRanking, isByName, isLoose } from "./rank.js";
import { createSentence } from "./sentence.js";

// More than fit on a screen; the rest are drawn as they are neared.
const AT_ONCE = 24;
const rankLines = createRanking(LINES);
const stepsOf = ({ text, words }) => ({
  text,
  name: words,
  picture: "check",
  about: "Press Enter to add this.",
});
const noteOf = (words) => ({
  text: `# ${words}`,
  name: `Note: ${words}`,
  picture: "note",
  about: "Keeps it as a note.",
});

export function createPalette(element, { methodId, onAdd, where }) {
  const part = (name) => element.querySelector(`.palette-${name}`);
  const [field, list, status, gist, look] = ["field", "list", "status", "gist", "look"].map(part);
  const url = `/methods/${methodId}/palette`;
  const results = group("Suggestions", [], "palette-results");
  const showProfile = createPreview(part("preview"), { url, onAdd: add });
  const sentence = createSentence({ where, onRead: draw });
  let best = null;
  let actions = [];
  let rankActions = () => [];
  let overview = [];
  let family = null;
  let waiting = [];
  let active = null;
  let loading = null;
  let isScrolled = false;

  const options = () => [...list.querySelectorAll("[role=option]")];
  const membersOf = (name) => actions.filter((item) => item.family === name);
  const itemOf = (option) => option && meaningOf(option)?.item;
  const plain = (items) => items.map((item) => itemOption({ item }));

  function draggable(container) {
    let from = null;
    Sortable.create(container, {
      ...DRAGGING,
      animation: 0,
      group: { name: "steps", pull: "clone", put: false },
      sort: false,
      draggable: ".palette-item",
      onStart: () => highlight(null),
      onClone: ({ clone }) => {
        from = clone;
      },
      // Sortable leaves a copy behind and carries off the option itself, which is wanted back.
      onEnd({ item }) {
        if (from?.isConnected) from.replaceWith(item);
      },
    });
    return container;
  }

  function highlight(option, { scroll = false } = {}) {
    active?.setAttribute("aria-selected", false);
    active = option ?? null;
    active?.setAttribute("aria-selected", true);
    if (active) field.setAttribute("aria-activedescendant", active.id);
    else field.removeAttribute("aria-activedescendant");
    look.disabled = !itemOf(active)?.id;
    describe(active);
    isScrolled ||= scroll;
    if (scroll) active?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function describe(option) {
    const item = itemOf(option);
    gist.textContent = item ? item.about : "Click an action to add it, or drag it among the steps.";
  }

  function preview(option) {
    if (itemOf(option)?.id) showProfile(itemOf(option)).catch((error) => toast(error.message, "error"));
  }

  function drawMore() {
    results.append(...waiting.splice(0, AT_ONCE).map(itemOption));
  }

  /** What is typed, unless it is plainly a name. */
  function sentenceTyped() {
    const query = field.value.trim();
    const isOneWord = !/[\s\d]/.test(query);
    return loading || (best && (isOneWord || isByName(best))) ? "" : query;
  }

  /** Enter may come before the answer. It then adds only what is beyond doubt. */
  async function enter() {
    if (loading) await loading;
    if (sentence.isWaiting) {
      if (!(await sentence.hurry())) return;
      const { readings } = sentence.answer;
      if (readings.length > 1 || (!readings.length && (!best || isLoose(best)))) return;
    }
    if (active) take(active);
  }

  function draw() {
    const query = field.value.trim();
    waiting = query ? [...rankActions(query), ...rankLines(query)].sort((a, b) => a.score - b.score) : [];
    [best] = waiting;
    sentence.ask(sentenceTyped());
    const { readings = [], why = "" } = sentence.answer ?? {};
    const isLost = query && !best && !readings.length && !loading && !sentence.isWaiting;
    const isDoubtful =
      readings.length > 1 || (query.includes(" ") && !readings.length && (!best || isLoose(best)));
    status.textContent = (isDoubtful && why) || (isLost ? `No action is called “${query}”.` : "");
    if (sentence.answer?.is_remark && !best && query.includes(" ")) waiting.push({ item: noteOf(query) });
    waiting.unshift(...readings.map((reading) => ({ item: stepsOf(reading) })));
    if (waiting[0]?.item.text && !readings.length) status.textContent = "This does nothing to the cards.";
    if (query) {
      results.replaceChildren();
      drawMore();
      if (!results.isConnected) list.replaceChildren(results);
    } else if (family) {
      list.replaceChildren(backOption(), draggable(group(family, plain(membersOf(family)))));
    } else list.replaceChildren(...overview);
    list.hidden = Boolean(query) && !results.firstChild;
    field.setAttribute("aria-expanded", !list.hidden);
    highlight(query ? results.firstChild : null);
    // Scrolling lays the list out there and then, which a keystroke should not wait for.
    if (isScrolled) list.scrollTo(0, 0);
    isScrolled = false;
  }

  function overviewOf() {
    const own = actions.filter((item) => item.own);
    const everyday = actions.filter((item) => item.everyday).sort((a, b) => a.familiarity - b.familiarity);
    const names = new Set(actions.filter((item) => !item.own).map((item) => item.family));
    return [
      draggable(group("Everyday", plain(everyday))),
      own.length && draggable(group("Your moves", plain(own))),
      draggable(group("Choices, repeats and claims", plain(LINES), "palette-chips")),
      group(
        "Families",
        [...names].map((name) => familyOption(name, membersOf(name))),
      ),
    ].filter(Boolean);
  }

  async function load() {
    try {
      const offered = await getJSON(url);
      actions = offered.actions;
      rankActions = createRanking(actions, offered.wording);
      overview = overviewOf();
      loading = null;
      draw();
    } catch (error) {
      loading = null;
      status.textContent = error.message;
    }
  }

  function refresh() {
    loading = load();
    return loading;
  }

  function openFamily(name) {
    const left = family;
    family = name;
    draw();
    highlight(name ? options()[1] : options().find((option) => meaningOf(option).family === left), {
      scroll: true,
    });
    if (name) announce(name);
  }

  function add(item) {
    if (field.value) {
      field.value = "";
      draw();
    }
    if (item.text) onAdd({ text: item.text });
    else onAdd(item.line ? { line: item.line } : { action: item.name });
  }

  function take(option) {
    const meaning = meaningOf(option);
    if (meaning.item) add(meaning.item);
    else openFamily(meaning.family);
  }

  function step(by) {
    if (waiting.length && active === results.lastChild) drawMore();
    const all = options();
    const at = all.indexOf(active);
    highlight(at < 0 ? all.at(by > 0 ? 0 : -1) : all[Math.max(0, Math.min(all.length - 1, at + by))], {
      scroll: true,
    });
  }

  field.addEventListener("input", draw);
  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") step(event.key === "ArrowDown" ? 1 : -1);
    else if (event.key === "Enter" && event.shiftKey) preview(active);
    else if (event.key === "Enter") enter();
    else if (event.key === "Escape" && field.value) {
      field.value = "";
      draw();
    } else if (event.key === "Escape" && family) openFamily(null);
    else return;
    event.preventDefault();
  });
  list.addEventListener("click", (event) => {
    const option = event.target.closest("[role=option]");
    if (!option) return;
    // A touch must not raise the keyboard, unless it is up already.
    if (event.pointerType !== "touch") field.focus();
    if (event.target.matches(".palette-about")) preview(option);
    else take(option);
  });
  list.addEventListener("pointerover", ({ target }) => describe(target.closest("[role=option]") ?? active));
  list.addEventListener("pointerleave", () => describe(active));
  look.addEventListener("click", () => preview(active));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("scroll", () => {
    isScrolled = Boolean(list.scrollTop || list.scrollLeft);
    if (isScrolled && waiting.length) drawMore();
  });

  draggable(results);
  refresh();
  return {
    focus: () => field.focus(),
    refresh,
    /** A sentence may mean something else at another point, or after an edit. */
    readAgain: () => sentence.ask(sentenceTyped()) && draw(),
  };
}
