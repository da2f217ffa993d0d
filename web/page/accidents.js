// One gesture does one thing. The second half of a double tap and the repeats of a held key are
// dropped before any control sees them, whatever has come under the finger or the focus meanwhile.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** @param {EventTarget | null} target */
const control = (target) => target instanceof Element ? target.closest("button, label, input, select, summary") : null;

/** @type {(first: MouseEvent, pressed: Element | null, second: MouseEvent) => boolean} */
function isEcho(first, pressed, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS || apart > DOUBLE_TAP_PIXELS) return false;
  if (!(pressed instanceof HTMLButtonElement)) return false;
  if (control(second.target) === pressed) return !pressed.hasAttribute("data-repeats");
  // A neighbour may be meant, but not something that has taken the first one's place.
  return control(document.elementFromPoint(first.clientX, first.clientY)) !== pressed;
}

export function preventAccidents() {
  /** @type {[MouseEvent, Element | null] | null} */
  let last = null;
  addEventListener("click", (event) => {
    if (event.detail === 0) return; // by the keyboard
    if (last && isEcho(...last, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = [event, control(event.target)];
    }
  }, { capture: true });

  addEventListener("keydown", (event) => {
    const presses = ["Enter", " "].includes(event.key) && !(event.target instanceof HTMLTextAreaElement);
    if (event.repeat && presses) event.preventDefault();
  }, { capture: true });
}
