// The draft that the page holds. Every edit is made to it at once, and the whole of it is what gets saved.
import { getJSON, postJSON } from "../request.js";
import { createRest, painted } from "../rest.js";
import { createHistory } from "./history.js";
import { DRAFTS, forget, keep, keptByOthers, PAGE } from "./kept.js";
import { changed, inherit, mapLines } from "./lines.js";
import { createPutOff } from "./put-off.js";
import { fromView, toSend, withRows } from "./value.js";

const TYPING_PAUSE_MS = 450;
const RETRY_MS = 1500;
const REST_MS = 200;
const LOOK_MS = 5000;
const PATIENCE_MS = 20_000;
const ONE_FRAME_MS = 16;
const FEW_FRAMES = 30;
const ADDING = ["action", "gesture"];

/**
 * `onDraft(draft, cause)` follows every change: an "edit", its being "saved", or its being "replaced" by undo
 * or another version. `onView(view)` gives the cards for the draft as it stands, and in a long method
 * `onTable(table, id)` gives a new step's first, with its id if it is in the list by then.
 * `onState(state, message)` is saved, saving or waiting.
 * `onFault({ask, line, message, field})` says what the server could not do.
 * `onConflict(versions)` resolves to "mine" or "theirs".
 */
export function createDraft({
  uid,
  view,
  answers,
  onDraft,
  onView,
  onTable,
  onState,
  onFault,
  onConflict,
  onElsewhere,
}) {
  const history = createHistory();
  const tabs = new BroadcastChannel(`sleightline:saved:${uid}`);
  let draft = fromView(view);
  let { revision } = view;
  // How many changes the draft holds from each page: editor/library/drafts.py says why.
  let marks = {};
  let changes = 0;
  let givingWay = false;
  let unsaved = false;
  let isKept = true;
  let viewWanted = false;
  let trouble = null;
  let running = null;
  let timer = null;
  let shown = view;
  let foreseeing = false;
  const drawing = createPutOff();
  const warning = createRest(fetchWarnings, REST_MS);

  const post = (url, body) => postJSON(url, body, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const showState = () => onState(unsaved ? (trouble ? "waiting" : "saving") : "saved", trouble?.message);

  function outgoing() {
    const { body, at } = toSend(draft);
    return { at, body: { ...body, uid, revision, marks, answers, giving_way: givingWay } };
  }

  function hold() {
    const bare = JSON.stringify({
      ...draft,
      lines: mapLines(draft.lines, (it) => ({ ...it, row: undefined })),
    });
    const { title } = draft.details;
    isKept = keep({ body: outgoing().body, draft: bare, title, url: location.pathname, at: Date.now() });
  }

  function set(next, cause, { typing = false, onDrawn } = {}) {
    drawing.now();
    const wasBusy = running !== null;
    draft = next;
    marks = { ...marks, [PAGE]: ++changes };
    [unsaved, givingWay] = [true, false];
    if (typing) sendIn(TYPING_PAUSE_MS);
    else send();
    hold();
    showState();
    drawing.add(() => {
      onDraft(draft, cause);
      onDrawn?.();
    });
    if (wasBusy || !foreseeing) drawing.now();
  }

  function adopt(answer, { elsewhere, at, body }) {
    drawing.now();
    ({ revision } = answer);
    draft = fromView(answer, draft, at);
    Object.assign(answers, answer.chosen);
    // Only the latest gesture's other readings are worth offering.
    const others = answer.others.filter(({ ask }) => ask === answer.others.at(-1).ask);
    const read = others.length && at?.get(body.asks[others[0].ask].at);
    if (read) draft = { ...draft, lines: changed(draft.lines, read.id, (line) => ({ ...line, others })) };
    // Undo would otherwise take back the other tab's work as well.
    if (elsewhere) history.clear();
    else history.dropIfSame(draft);
    onDraft(draft, elsewhere ? "replaced" : "saved");
    onView(answer);
    if (elsewhere) onElsewhere();
    shown = answer;
    if (shown.warnings_due) warning.wait(shown.performance);
    else warning.cancel();
  }

  /** A long method's edits are answered without them, to come sooner. */
  async function fetchWarnings() {
    if (unsaved) return;
    const asked = draft;
    const told = await post(`${DRAFTS}/warnings`, { text: draft.text, answers }).catch(() => null);
    if (draft !== asked) return;
    if (!told) warning.wait(shown.performance);
    else {
      draft = withRows(draft, told.lines);
      onDraft(draft, "saved");
    }
  }

  /** A long method's every row and frame take a while to make, and the new step's table need not wait. */
  async function showNewStep() {
    const [sent, { body, at }] = [marks, outgoing()];
    const line = body.asks.findLast(({ kind }) => ADDING.includes(kind))?.at;
    if (!line) return;
    foreseeing = true;
    const table = await post(`${DRAFTS}/table`, { ...body, line }).catch(() => null);
    if (table?.frame && marks === sent) {
      onTable(table, drawing.isWaiting ? null : at.get(line).id);
      await painted();
    }
    foreseeing = false;
    setTimeout(drawing.now, ONE_FRAME_MS);
  }

  async function save() {
    if (!trouble && shown.performance.frames.length > FEW_FRAMES) await showNewStep();
    const [sent, { body, at }] = [marks, outgoing()];
    viewWanted = false;
    const answer = await post(DRAFTS, body);
    trouble = null;
    tabs.postMessage(answer.revision);
    if (marks !== sent) {
      if (!answer.elsewhere) ({ revision } = answer);
      return hold();
    }
    [unsaved, givingWay, marks] = [false, false, {}];
    forget();
    adopt(answer, { elsewhere: answer.elsewhere, at, body });
    for (const fault of answer.faults) {
      const ask = body.asks[fault.ask];
      onFault({ ...fault, ask, line: at.get(ask.at)?.id });
    }
  }

  async function fetchView() {
    viewWanted = false;
    const before = changes;
    const answer = await post(`${DRAFTS}/view`, { uid, answers }).catch((error) => {
      viewWanted = true;
      throw error;
    });
    trouble = null;
    if (changes === before) adopt(answer, { elsewhere: answer.text !== draft.text });
  }

  async function choose({ message, body }) {
    onState("waiting", message);
    givingWay = (await onConflict(body.versions)) === "theirs";
    ({ revision } = body);
    hold();
  }

  async function run() {
    while (timer === null && (unsaved || viewWanted)) {
      const sent = marks;
      try {
        await (unsaved ? save() : fetchView());
      } catch (error) {
        if (error.name !== "RequestError") reportError(error);
        if (error.status !== 409) {
          trouble = error;
          sendIn(RETRY_MS);
        } else if (marks === sent) await choose(error);
      }
      showState();
    }
  }

  function sendIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(send, delay);
  }

  /** Resolves once the draft is saved, or has been found to have to wait. */
  function send() {
    clearTimeout(timer);
    timer = null;
    if (running || !(unsaved || viewWanted)) return running;
    running = run().finally(() => {
      running = null;
    });
    return running;
  }

  function refresh() {
    viewWanted = true;
    return send();
  }

  /** Take up what has been saved elsewhere. With edits of its own, saving them finds that out. */
  async function look() {
    if (unsaved || running) return;
    const latest = await getJSON(`${DRAFTS}/revision?${new URLSearchParams({ uid })}`).catch(() => null);
    if (latest && latest.revision !== revision) await refresh();
  }

  /** Resolves once the library holds what the list shows, and rejects if it cannot yet. */
  async function settled() {
    if (unsaved) await send();
    await running;
    if (unsaved) throw new Error(`Your latest edits are not saved yet. ${trouble?.message ?? ""}`);
  }

  function travel(to) {
    if (to) set(to, "replaced");
  }

  tabs.onmessage = ({ data }) => data !== revision && look();
  setInterval(() => document.hidden || look(), LOOK_MS);
  document.addEventListener("visibilitychange", () => (unsaved ? send() : document.hidden || look()));
  addEventListener("online", send);
  addEventListener("pagehide", () => {
    if (unsaved && !trouble) postJSON(DRAFTS, outgoing().body, { keepalive: true }).catch(() => {});
  });
  addEventListener("beforeunload", (event) => unsaved && !isKept && event.preventDefault());

  return {
    history,
    send,
    refresh,
    /** Draw whatever is waiting behind a new step's table. */
    catchUp: drawing.now,
    /**
     * `edit(draft)` gives the next. `run` joins changes into one undo; `typing` waits for a pause to send.
     * `onDrawn` follows `onDraft`: at once, unless a new step's table goes first.
     */
    change(edit, { run, cause = "edit", ...how } = {}) {
      const next = edit(draft);
      history.record(draft, run);
      set(next, cause, how);
    },
    undo: () => travel(history.undo(draft)),
    redo: () => travel(history.redo(draft)),
    /** Go on with a draft of this method that another page left waiting. */
    resume() {
      const left = keptByOthers().find(({ body }) => body.uid === uid);
      if (!left) return;
      const waiting = JSON.parse(left.draft);
      const take = (line, { row }) => (line.edited ? {} : { row });
      history.record(draft);
      draft = { ...waiting, lines: inherit(waiting.lines, draft.lines, { take }) };
      ({ revision, marks, giving_way: givingWay } = left.body);
      Object.assign(answers, left.body.answers);
      unsaved = true;
      hold();
      if (isKept) forget(left);
      showState();
      onDraft(draft, "replaced");
      send();
    },
    settled,
    /** As `settled`, and with whatever has been saved elsewhere taken up. That always waits for the server. */
    async saved() {
      await look();
      await settled();
    },
    get now() {
      return draft;
    },
    /** Whether the cards on the table are those of an earlier draft. */
    get unsaved() {
      return unsaved;
    },
    get trouble() {
      return trouble;
    },
  };
}
