const MOVES = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };
const USES_ARROWS =
  'input, textarea, select, [contenteditable], [role="tablist"], [role="listbox"], [role="menu"], [role="tree"], [role="slider"]';

/** The move that a key press asks of the stepper in `element`, if the key is not someone else's. */
export function moveFor(event, element) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
    return undefined;
  if (!MOVES[event.key] || event.target.closest?.(USES_ARROWS) || !element.offsetWidth) return undefined;
  const layer = document.querySelector("dialog:modal") ?? event.target.closest?.("dialog, [popover]");
  return layer && !layer.contains(element) ? undefined : MOVES[event.key];
}
