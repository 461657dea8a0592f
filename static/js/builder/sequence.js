// The list of steps: it draws the draft's lines, and adds, moves and deletes them.
import { announce } from "../announce.js";
import { changed, copied, depth, find, inserted, moved, newLine, walk, without } from "../draft/lines.js";
import { readOutline } from "../draft/outline.js";
import { isStep, timed } from "../draft/times.js";
import { withLines } from "../draft/value.js";
import { openMenu } from "../gestures/menu.js";
import { toast } from "./chrome.js";
import { createDrag, isDragging } from "./drag.js";
import { createFolding, gapPastPhase, isFolded, withFolded } from "./folding.js";
import { blocksOf, gapBeside, gapInDraft, idOf, lineAt, parentOf, pathOf } from "./paths.js";
import { createRows } from "./rows.js";
import { createSelection } from "./selection.js";

const AFTER_DRAG_MS = 100;
const OPENS_BLOCK = /^(repeat|if)/;
const nameOf = (line) => line.querySelector("b")?.textContent ?? "The line";

/** A palette's `action` or `line`, or a `gesture`, stands in until the server has filled it in. `text` is ready. */
function linesFor({ action, line, gesture, text }) {
  if (gesture) {
    const words = gesture.action || "Handling the cards";
    return [newLine({ text: "Move", action: words, asks: [{ ...gesture, kind: "gesture" }] })];
  }
  if (text) return readOutline(text).lines;
  if (line === "phase") return [newLine({ text: "phase:" })];
  if (action) return [newLine({ text: action, action, asks: [{ kind: "action", action }] })];
  const words = line.replace("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const blocks = OPENS_BLOCK.test(line) ? [[]] : [];
  return [
    newLine({ text: words + (blocks.length ? ":" : ""), words, blocks, asks: [{ kind: "line", line }] }),
  ];
}

/** `clock()` is the time that a step added now takes, if any. */
export function createSequence(options) {
  const { pane, draft, limits, clock, onEdit, onAdded, onSelect, onOpen, onScript, elsewhere } = options;
  const root = pane.querySelector("#lines");
  const scroller = pane.querySelector("#sequence");
  const toolbar = pane.querySelector("#line-actions");
  const folding = createFolding(root);
  let aimed = false;
  const selection = createSelection(root, pane.querySelector("#start-line"), (how) => {
    for (const button of toolbar.querySelectorAll(".icon-button")) button.disabled = !selection.line;
    folding.reveal(selection.line);
    aimed ||= Boolean(selection.line) || !how.quiet;
    onSelect(how);
  });
  const inList = () => scroller.contains(document.activeElement);
  const rows = createRows(root);
  let drawingLater = null;
  // A gesture may come to no step. Then the selection goes back to where it was, by the stand-in's id.
  const cameAfter = new Map();

  /** Make `change(lines)` to the draft, as one undo, select the lines with these ids, and `then()`. */
  function edit(change, ids, then) {
    const lines = change(draft.now.lines);
    const size = [...walk(lines)].length + draft.now.head.split("\n").length;
    if (depth(lines) > limits.nesting) toast(`Blocks may be nested only ${limits.nesting} deep.`, "error");
    else if (size > limits.lines) toast(`A method may have at most ${limits.lines} lines.`, "error");
    else {
      const focus = inList();
      onEdit();
      function onDrawn() {
        if (drawingLater) draw({ evenInDrag: true });
        selection.selectAll(ids.map(rows.elementOf), { focus, quiet: true });
        then?.();
      }
      draft.change((now) => withLines(now, lines), { onDrawn });
    }
  }

  /** After the selected line, or first inside it if it is an empty block. Until one is chosen, at the end. */
  function gapAfterSelection({ shown = false } = {}) {
    const line = selection.line;
    if (!line) return { list: root, before: aimed || shown ? root.firstElementChild : null };
    const empty = blocksOf(line).find((block) => !block.children.length);
    return empty
      ? { list: empty, before: null }
      : { list: line.parentElement, before: line.nextElementSibling };
  }

  /** The path that a line added now would have; with `shown`, one that follows from the table on show. */
  function nextPath(how) {
    const { list, before } = gapAfterSelection(how);
    if (before) return pathOf(before);
    const parent = parentOf(list);
    return [...(parent ? [pathOf(parent), blocksOf(parent).indexOf(list)] : []), list.children.length].join(
      ".",
    );
  }

  /** Put the selected lines inside a new block. */
  function wrap(item) {
    const ids = selection.lines.map(idOf);
    const block = { ...linesFor(item)[0], blocks: [ids.map((id) => find(draft.now.lines, id))] };
    const wrapped = (lines) => changed(without(lines, ids.slice(1)), ids[0], () => block);
    edit(wrapped, [block.id], () => announce(`Put ${ids.length} in a block.`));
  }

  function add(item, gap) {
    draft.catchUp();
    if (!gap && selection.lines.length > 1 && OPENS_BLOCK.test(item.line)) return wrap(item);
    gap ??= gapAfterSelection({ shown: Boolean(item.gesture) });
    const [made, time] = [linesFor(item), item.time ?? clock()];
    const first = item.line || time === null ? -1 : made.findIndex(isStep);
    const added = first < 0 ? made : made.with(first, timed(made[first], time));
    const [last, selected] = [added.at(-1)?.id, idOf(selection.line)];
    function tell() {
      if (item.gesture) return cameAfter.set(last, selected);
      announce(`Added ${nameOf(selection.line)}.`);
      onAdded(last, item);
    }
    if (last) edit((lines) => inserted(lines, gapInDraft(gap), added), [last], tell);
  }

  function move(chosen, gap) {
    const going = withFolded(chosen);
    if (!gap || going.includes(gap.before)) return;
    if (gap.list === going[0].parentElement && gap.before === going.at(-1).nextElementSibling) return;
    const ids = going.map(idOf);
    function tell() {
      if (!going[0].isConnected) return;
      const block = parentOf(going[0].parentElement);
      const position = Number(pathOf(going[0]).split(".").at(-1)) + 1;
      announce(`${nameOf(going[0])} is now line ${position}${block ? ` in ${nameOf(block)}` : ""}.`);
    }
    edit((lines) => moved(lines, ids, gapInDraft(gap)), chosen.map(idOf), tell);
  }

  function remove() {
    const { lines } = selection;
    if (!lines.length) return;
    const next =
      lines.at(-1).nextElementSibling ?? lines[0].previousElementSibling ?? parentOf(lines[0].parentElement);
    announce(`Deleted ${lines.length > 1 ? `${lines.length} lines` : nameOf(lines[0])}.`);
    edit((all) => without(all, lines.map(idOf)), [idOf(next)]);
  }

  function duplicate() {
    const { lines } = selection;
    if (!lines.length) return;
    const gap = gapInDraft({ list: lines[0].parentElement, before: lines.at(-1).nextElementSibling });
    const copies = copied(lines.flatMap((line) => find(draft.now.lines, idOf(line)) ?? []));
    const ids = copies.map(({ id }) => id);
    const tell = () => announce("Duplicated.");
    edit((all) => inserted(all, gap, copies), ids, tell);
  }

  function offerReadings(button) {
    const id = idOf(button.closest(".line"));
    const read = (text) => (lines) =>
      changed(lines, id, (line) => ({ ...line, text, row: null, others: null }));
    const items = find(draft.now.lines, id).others.map(({ text, words }) => ({
      label: words,
      act: () => edit(read(text), [id]),
    }));
    const { left, bottom } = button.getBoundingClientRect();
    openMenu("Other readings", items, { x: left - 14, y: bottom - 10 });
  }

  const beside = (line, down) => (isFolded(line) ? gapPastPhase : gapBeside)(line, down);
  const deeds = {
    script: onScript,
    repeat: () => selection.line && wrap({ line: "repeat" }),
    edit: onOpen,
    up: () => selection.line && move(selection.lines, beside(selection.lines[0], false)),
    down: () => selection.line && move(selection.lines, beside(selection.lines.at(-1), true)),
    duplicate,
    delete: remove,
    expect: () => add({ line: "expect-table" }),
  };

  function draw({ evenInDrag = false } = {}) {
    clearTimeout(drawingLater);
    drawingLater = isDragging() && !evenInDrag ? setTimeout(draw, AFTER_DRAG_MS) : null;
    if (drawingLater) return;
    const { line, lines, path } = selection;
    const [focus, wasPending] = [inList(), line?.matches(".pending")];
    rows.draw(draft.now.lines, draft.now.details.video ?? "");
    folding.draw();
    makeDraggable();
    if (!line) return;
    if (wasPending && cameAfter.has(idOf(line)) && !line.matches(".pending"))
      announce(line.querySelector(".line-words").textContent);
    const together = lines.every(
      (it, index) => it.isConnected && (!index || it.previousElementSibling === lines[index - 1]),
    );
    if (together && focus === inList()) return;
    selection.select(line.isConnected ? line : inPlaceOf(idOf(line), path), {
      focus,
      quiet: true,
      extend: together,
    });
  }

  function inPlaceOf(id, path) {
    const earlier = cameAfter.get(id);
    if (earlier === undefined) return lineAt(root, path ?? "") ?? root.lastElementChild;
    return earlier === null ? null : (rows.elementOf(earlier) ?? inPlaceOf(earlier, path));
  }

  /** Redo, and select the last line that comes back, so that the next step follows it. */
  function redo() {
    const ids = () => [...walk(draft.now.lines)].map(({ id }) => id);
    const before = new Set(ids());
    draft.redo();
    const line = rows.elementOf(ids().findLast((id) => !before.has(id)));
    if (line) selection.select(line, { focus: inList(), quiet: true });
  }

  const makeDraggable = createDrag(root, {
    onDrop: add,
    elsewhere,
    onMove: (line, gap) => move(selection.lines.includes(line) ? selection.lines : [line], gap),
  });

  toolbar.addEventListener("click", ({ target }) => deeds[target.closest("[data-do]")?.dataset.do]?.());
  scroller.addEventListener("click", (event) => {
    const head = event.target.closest(".line-head");
    // A finger has no Shift, so it reaches to a line by its number.
    const extend =
      event.shiftKey || (event.pointerType !== "mouse" && Boolean(event.target.closest(".line-grip")));
    if (event.target.matches(".line-others")) offerReadings(event.target);
    else if (event.target.closest(".line-fold")) {
      folding.toggle(head.parentElement);
      if (selection.line?.closest("li[hidden]")) selection.select(head.parentElement);
    } else if (head) selection.select(head.parentElement, { extend, focus: true });
  });
  scroller.addEventListener("dblclick", ({ target }) => {
    if (target.closest(".line-say, .line-pictures")) onScript();
    else if (target.closest(".line-head") && !target.closest(".line-fold")) onOpen();
  });
  scroller.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter" && event.target.matches("button, a")) return;
    if (by && event.altKey) deeds[by < 0 ? "up" : "down"]();
    else if (by) selection.step(by, { extend: event.shiftKey, focus: true });
    else if (event.key === "Enter") onOpen();
    else if (event.key === "s" && !event.ctrlKey && !event.metaKey) onScript();
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (event.key === "d" && (event.ctrlKey || event.metaKey)) duplicate();
    else return;
    event.preventDefault();
  });

  return { selection, add, nextPath, edit, draw, redo, elementOf: rows.elementOf };
}
