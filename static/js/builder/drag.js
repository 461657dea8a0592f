// Dragging lines, and dropping the palette's items among them. Sortable carries them, but moves nothing in
// the list on the way: a rule shows the gap, so that what is aimed at stays under the pointer.
import Sortable from "../../vendor/sortable/sortable.esm.js";
import { el } from "../dom.js";
import { blocksOf } from "./paths.js";

export const DRAGGING = {
  forceFallback: true,
  fallbackOnBody: true,
  fallbackTolerance: 4,
  delay: 180,
  delayOnTouchOnly: true,
  animation: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 120,
};

export const isDragging = () => Boolean(Sortable.active);
/** Where the pointer of a mouse's or a finger's event is. */
export const pointOf = (event) => event?.changedTouches?.[0] ?? event;

const meaningOf = ({ dataset: { action, line, text } }) => ({ action, line, text });
const first = (list) => ({ list, before: list.firstElementChild });

function isAbove(y, element) {
  const { top, height } = element.getBoundingClientRect();
  return y < top + height / 2;
}

function gapAt(root, { clientX, clientY }) {
  const target = document.elementFromPoint(clientX, clientY);
  if (!root.parentElement.contains(target)) return null;
  if (target.matches(".line-else")) return first(target.nextElementSibling);
  const head = target.closest(".line-head");
  const line = head?.parentElement;
  if (line && root.contains(line)) {
    const [block] = blocksOf(line);
    if (isAbove(clientY, head)) return { list: line.parentElement, before: line };
    return block ? first(block) : { list: line.parentElement, before: line.nextElementSibling };
  }
  const list = target.closest("ol.lines") ?? root;
  return { list, before: [...list.children].find((it) => isAbove(clientY, it)) ?? null };
}

/**
 * Returns a function that makes every list under `root` take part, to be called after each redraw.
 * `elsewhere` has `hover(point)` and `drop(item, point)`, for what is dropped outside the list.
 */
export function createDrag(root, { onDrop, onMove, elsewhere }) {
  const rule = el("div", { class: "drop-rule", hidden: true });
  const options = {
    ...DRAGGING,
    animation: 0,
    sort: false,
    group: { name: "lines", pull: false, put: false },
  };
  let point = null;
  let carried = null;
  root.parentElement.append(rule);

  const isForList = (item) => item.matches(".palette-item") || root.contains(item);

  function show() {
    const gap = carried && point && isForList(carried) && gapAt(root, point);
    const isOpen = gap && !carried.contains(gap.list);
    const isEmpty = isOpen && !gap.list.children.length;
    root.parentElement.querySelector(".lines.aimed")?.classList.remove("aimed");
    if (isEmpty) gap.list.classList.add("aimed");
    rule.hidden = !isOpen || isEmpty;
    elsewhere.hover(carried && !gap && !root.contains(carried) ? point : null);
    if (rule.hidden) return;
    const { left, width, top, bottom } = (gap.before ?? gap.list.lastElementChild).getBoundingClientRect();
    Object.assign(rule.style, {
      left: `${left}px`,
      width: `${width}px`,
      top: `${gap.before ? top : bottom}px`,
    });
  }

  function follow(event) {
    point = pointOf(event);
    if (carried) show();
  }
  for (const type of ["pointermove", "touchmove"]) addEventListener(type, follow, { passive: true });
  root.parentElement.addEventListener("scroll", () => carried && show());
  document.addEventListener("start", ({ item }) => {
    carried = item;
    show();
  });
  document.addEventListener("end", ({ item, originalEvent }) => {
    const at = pointOf(originalEvent);
    const isDropped = at && !originalEvent.type.endsWith("cancel");
    const gap = isDropped && isForList(item) && gapAt(root, at);
    carried = null;
    show();
    // Sortable swallows the click that follows a drag. A finger makes none, and would lose its next tap.
    if (originalEvent?.type.startsWith("touch") || originalEvent?.pointerType === "touch")
      document.documentElement.dispatchEvent(new MouseEvent("click"));
    if (root.contains(item)) {
      if (gap && !item.contains(gap.list)) onMove(item, gap);
    } else if (gap) onDrop(meaningOf(item), gap);
    else if (isDropped) elsewhere.drop(item, at);
  });
  return () => {
    for (const list of [root, ...root.querySelectorAll("ol.lines")]) {
      if (!Sortable.get(list)) Sortable.create(list, options);
    }
  };
}
