// The builder: joins the palette, the list of steps, the forms and the table.
import { createDraft } from "../draft/draft.js";
import { textOf, withText } from "../draft/value.js";
import { createPalette } from "../palette/palette.js";
import { createPictures } from "../pictures/adding.js";
import { createStepper } from "../table/stepper.js";
import { createAudience } from "./audience.js";
import { askWhichVersion, createTabs, showSaved, toast } from "./chrome.js";
import { createDetails } from "./details.js";
import { createForm } from "./form.js";
import { createMat } from "./mat.js";
import { idOf, pathOf } from "./paths.js";
import { createScript } from "./script.js";
import { createSequence } from "./sequence.js";
import { createSetup } from "./setup.js";
import { createTapping } from "./tapping.js";
import { createText } from "./text.js";
import { loadTools } from "./tools.js";
import { createVideo } from "./video.js";

const ONCE = `.palette-item, #picker, #setup-add-pile, [data-do^="remove"], [data-do="delete"],
  [data-do="duplicate"], [data-do="expect"], .setup-item`;
const byId = (id) => document.getElementById(id);
const opening = JSON.parse(byId("opening").textContent);
const { id, uid, answers } = opening;
const url = location.pathname;
const listeners = [];
const editListeners = [];
const frameListeners = [];
const complain = (error) => toast(error.message, "error");
let view = opening.view;
let frameWanted = null;
let pointer = "";

const draft = createDraft({
  uid,
  view,
  answers,
  onDraft: drawDraft,
  onView: drawView,
  onTable(table, line) {
    const isSelected = line === null || line === idOf(selection.line);
    if (isSelected && byId("builder").dataset.tab === "steps") stepper.foresee(table);
  },
  onState: showSaved,
  onConflict: askWhichVersion,
  onElsewhere: () => toast("This is the version that was saved somewhere else."),
  onFault(fault) {
    const { kind } = fault.ask;
    ({ form, header: details, starts: setup })[kind]?.refuse(fault);
    const isShown = { form: kind, header: "details", starts: "setup" }[kind];
    if (isShown !== "form" && isShown !== byId("builder").dataset.tab) complain(fault);
  },
});

function setText(text, how = { cause: "replaced" }) {
  draft.change((now) => withText(now, text, opening.headers), how);
}

async function reconsider() {
  await draft.refresh();
  if (draft.trouble) complain(draft.trouble);
}

const stepper = createStepper(byId("table-pane"), {
  onFrame(_, frame, { byUser }) {
    for (const listener of frameListeners) listener(builder);
    if (byUser) rest();
    if (!byUser || draft.unsaved) return;
    form.close();
    const focus = byId("sequence").contains(document.activeElement);
    selection.selectPath(frame.path, { quiet: true, focus });
    video.turned();
  },
  onAnswer(key, value) {
    answers[key] = value;
    frameWanted = stepper.index;
    reconsider();
  },
  onPickCard: (pick) => mat.tap(pick),
  onPickPlace: (pick) => mat.tap(pick),
});

const completeView = createAudience(byId("table-pane"), stepper, answers);

const sequence = createSequence({
  pane: byId("pane-steps"),
  draft,
  limits: opening.limits,
  onEdit: () => form.close(),
  clock: () => video.time(),
  onAdded(line, item) {
    tapping.added(line);
    if (item.line === "phase") openScript();
  },
  onScript: openScript,
  elsewhere: { hover: (point) => mat.hover(point), drop: (item, point) => mat.drop(item, point) },
  onOpen: () => openForm({ focus: true }),
  onSelect({ quiet }) {
    palette.readAgain();
    script.draw();
    pictures.draw();
    if (quiet) return;
    video.turned();
    rest();
    if (!draft.unsaved) stepper.go(frameOfSelection());
    if (form.isOpen) selection.line ? openForm() : form.close();
  },
});
const { selection } = sequence;
const frameOfSelection = () => view.frame_of[selection.path] ?? 0;

const form = createForm({
  form: byId("line-form"),
  url,
  draft,
  answers,
  pathOf: (line) => sequence.elementOf(line) && pathOf(sequence.elementOf(line)),
  onError: complain,
  onClose: () => selection.select(selection.line, { focus: true, quiet: true }),
});

const script = createScript(byId("script"), draft, sequence);
const video = createVideo({
  panel: byId("video-panel"),
  chooser: byId("video-file"),
  draft,
  sequence,
  show(id) {
    // The step that is being written on stays selected, and only the table goes on.
    const [line, isWriting] = [sequence.elementOf(id), form.isOpen || !byId("script").hidden];
    if (!isWriting)
      selection.select(line, { quiet: true, focus: byId("sequence").contains(document.activeElement) });
    if (!draft.unsaved) stepper.go(line ? (view.frame_of[pathOf(line)] ?? 0) : 0);
  },
});
const pictures = createPictures({
  uid,
  draft,
  selection,
  mostBytes: opening.limits.upload,
  onVideo: video.open,
});

function openScript() {
  form.close();
  if (!script.open()) toast("Select a step first. For words on their own, add a Talk step.");
}

function openForm(options) {
  if (!selection.line) return openTab("setup");
  if (selection.line.matches(".phase")) return openScript();
  script.close();
  const heading = selection.line.querySelector(":scope > .line-head b")?.textContent ?? "This line";
  return form.open(idOf(selection.line), { heading, ...options });
}

const tapping = createTapping({
  draft,
  selection,
  form,
  isEditing: () => byId("builder").dataset.tab === "steps",
});

function add(item) {
  if (byId("builder").dataset.tab !== "steps") openTab("steps");
  mat.rest();
  sequence.add(item);
}

const palette = createPalette(byId("palette-pane"), {
  methodId: id,
  onAdd: add,
  where: () => ({ text: textOf(draft.now), path: sequence.nextPath(), answers }),
});
const setup = createSetup(byId("pane-setup"), draft);
const details = createDetails(byId("pane-details"), draft);
const text = createText(byId("pane-text"), draft, setText);
const openTab = createTabs(byId("builder"), (name) => {
  mat.rest();
  if (name !== "steps") form.close();
  if (name === "text") text.draw(draft.now);
  if (name === "steps" && !draft.unsaved) stepper.go(frameOfSelection());
  if (name !== "setup") return;
  setup.offerStacks();
  stepper.go(0);
});

const mat = createMat({
  root: byId("builder"),
  table: stepper.table,
  draft,
  answers,
  sequence,
  tapping,
  openTab,
  laterFrame: () => (draft.unsaved || stepper.index === frameOfSelection() ? null : stepper.index),
});

/** Whoever turns to another step has finished with the cards of this one. */
function rest() {
  tapping.rest();
  mat.rest();
}

/** All that needs no server. */
function drawDraft(now, cause) {
  if (cause === "replaced") {
    form.close();
    tapping.rest();
  }
  sequence.draw();
  palette.readAgain();
  script.draw(cause);
  for (const pane of [setup, details, text, pictures, video]) pane.draw(now, cause);
  const title = now.details.title.trim() || "Untitled";
  if (byId("title").textContent !== title) {
    document.title = `${title} · Sleightline`;
    byId("title").textContent = title;
  }
  byId("undo").disabled = !draft.history.canUndo;
  byId("redo").disabled = !draft.history.canRedo;
  for (const listener of editListeners) listener(builder);
}

/** The cards, and what the server makes of them. */
function drawView(next, animate = true) {
  const definitions = (of) => of.text.match(/^define .*/gim)?.join();
  if (definitions(next) !== definitions(view)) palette.refresh();
  if (opening.from_shelf && next.text !== view.text) {
    opening.from_shelf = false;
    toast("This is now your own copy. The one on the shelf is unchanged.");
  }
  view = next;
  const index = frameWanted ?? (byId("builder").dataset.tab === "setup" ? 0 : frameOfSelection());
  stepper.load(view.performance, { index, animate });
  if (frameWanted !== null && stepper.index !== frameOfSelection()) {
    selection.selectPath(view.performance.frames[stepper.index].path, { quiet: true });
  }
  frameWanted = null;
  byId("start-summary").textContent = view.start_summary || "with no cards yet";
  const problem = view.start_problem || view.start_remark;
  Object.assign(byId("start-problem"), { textContent: problem, hidden: !problem });
  Object.assign(byId("setup-remark"), { textContent: view.start_remark, hidden: !view.start_remark });
  text.showProblems(view);
  completeView(view);
  mat.redrawn(view);
  form.complete();
  for (const listener of listeners) listener(builder);
}

const builder = {
  id,
  answers,
  stepper,
  add,
  setText,
  draft,
  editLines: sequence.edit,
  wantsCard: tapping.wantsCard,
  undo: draft.undo,
  notices: byId("notices"),
  refreshPalette: () => palette.refresh(),
  onChange: (listener) => listeners.push(listener),
  onEdit: (listener) => editListeners.push(listener),
  onFrame: (listener) => frameListeners.push(listener),
  saved: draft.saved,
  async showPerformance(given, frame = 0, path = null) {
    for (const key of Object.keys(answers)) delete answers[key];
    Object.assign(answers, given);
    frameWanted = frame;
    openTab("steps");
    await reconsider();
    if (path) selection.selectPath(path, { quiet: true, focus: true });
  },
  selectLast: () => selection.select(byId("lines").lastElementChild),
  get text() {
    return textOf(draft.now);
  },
  get selectedPaths() {
    return selection.paths;
  },
  get playable() {
    return view.playable;
  },
  get stackNumbers() {
    return view.stack_numbers;
  },
  get performance() {
    return view.performance;
  },
};

byId("title").addEventListener("click", () => {
  openTab("details");
  byId("pane-details").elements.title.select();
});
byId("setup-done").addEventListener("click", ({ pointerType }) => {
  openTab("steps");
  if (pointerType === "touch") byId("tab-steps").focus();
  else palette.focus();
});
// A double click adds or removes once. Taps are left alone: two quick ones mean two.
byId("builder").addEventListener(
  "click",
  (event) => {
    const isSecond = event.detail === 2 && pointer === "mouse";
    if (isSecond && event.target.closest(ONCE)) event.stopPropagation();
  },
  { capture: true },
);
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    pointer = pointerType;
  },
  { capture: true },
);
byId("undo").addEventListener("click", draft.undo);
byId("redo").addEventListener("click", sequence.redo);
byId("show-shortcuts").addEventListener("click", () => byId("shortcuts").showModal());
addEventListener("keydown", (event) => {
  const typing = event.target.matches?.("input:not([type=range], [type=checkbox]), textarea, select");
  // The palette's field keeps the focus between additions, and undo should still reach them.
  const idle = !typing || (byId("palette-pane").contains(event.target) && !event.target.value);
  const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const isShortcut = command || event.key === "?" || event.key === "/";
  if (!isShortcut || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (idle && (command === "y" || (command === "z" && event.shiftKey))) sequence.redo();
  else if (idle && command === "z") draft.undo();
  else if (!typing && event.key === "?") byId("shortcuts").showModal();
  else if (!typing && event.key === "/") {
    openTab("steps");
    palette.focus();
  } else return;
  event.preventDefault();
});

const asked = new URLSearchParams(location.search).get("frame");
frameWanted = asked === null ? null : Number(asked) || 0;
drawDraft(draft.now, "replaced");
draft.resume();
pictures.resume();
openTab(draft.now.starts.length || draft.now.lines.length ? "steps" : "setup");
if (!selection.line) selection.select(null, { quiet: true });
drawView(view, false);
await loadTools(opening.tools, builder, complain);
document.body.dataset.ready = "";
