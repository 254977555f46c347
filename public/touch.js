// Answers a touch on a `data-quick` button as the finger lifts. The browser would first replay it as mouse events, with
// a hit test and a restyle for each. Anything but a plain tap is left to the browser, which then clicks as usual.

const SLOP_PX = 10;
const LONGEST_MS = 400;
/** A touch this soon after a scroll may be meant to stop it. */
const GLIDE_MS = 150;

/** @type {PointerEvent | undefined} */
let down;
let scrolled = -Infinity;

addEventListener("scroll", (event) => ([scrolled, down] = [event.timeStamp, undefined]), true);
addEventListener("pointercancel", () => (down = undefined));
addEventListener("pointerdown", (event) => (down = event.isPrimary && event.timeStamp - scrolled > GLIDE_MS ? event : undefined));

addEventListener("touchend", (event) => {
  const [from, to] = [down, event.changedTouches[0]];
  down = undefined;
  if (!from || !to || !event.cancelable || event.touches.length > 0) return;
  const still = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < SLOP_PX;
  const button = /** @type {Element} */ (from.target).closest("[data-quick]:enabled");
  // A field keeps the on-screen keyboard up until a real click takes its focus.
  const typing = document.activeElement?.matches("[type=search]");
  if (!button || !still || typing || event.timeStamp - from.timeStamp > LONGEST_MS) return;
  event.preventDefault();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
});
