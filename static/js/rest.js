// Slow work that nobody is waiting for is asked of the server only while the hands are at rest.
// In a long method it takes longer, and is wasted if another edit follows, so the wait is longer too.
const EACH_FRAME_MS = 8;
const LONGEST_PAINT_MS = 100;
let isPressed = false;

for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  const note = ({ buttons }) => {
    isPressed = buttons > 0;
  };
  addEventListener(type, note, { capture: true, passive: true });
}

/** Resolves once what has been drawn is on the screen. A hidden tab paints nothing, and is not waited for. */
export const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_PAINT_MS);
  });

/** `wait(performance)` starts the wait afresh. */
export function createRest(work, leastMs) {
  let timer = null;
  const cancel = () => clearTimeout(timer);
  function wait(performance) {
    cancel();
    const due = () => (isPressed ? wait(performance) : work());
    timer = setTimeout(due, leastMs + EACH_FRAME_MS * performance.frames.length);
  }
  return { wait, cancel };
}
