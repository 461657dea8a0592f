// Drawing that waits its turn: never for long, and never past the next touch or key.
const LONGEST_MS = 150;

/** `add(work)` puts it off, and `now()` does it unless it is done. */
export function createPutOff() {
  let waiting = null;
  let timer = null;
  function now() {
    const work = waiting;
    waiting = null;
    clearTimeout(timer);
    work?.();
  }
  function add(work) {
    waiting = work;
    timer = setTimeout(now, LONGEST_MS);
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, now, { capture: true });
  return {
    add,
    now,
    get isWaiting() {
      return waiting !== null;
    },
  };
}
