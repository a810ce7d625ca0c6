// Taps, swipes and the on-screen keyboard. The terminal knows only a mouse, so a finger plays one.

const byTouch = matchMedia("(pointer: coarse)").matches;
// A finger that moves less than this many pixels is tapping.
const TAP = 12;

const field = () => terminal.querySelector("textarea");
// A cell's size in ems. The terminal may round it up.
const CELL = { width: 0.601, height: 1.32 };
const rowHeight = () => Math.ceil(terminal.dataset.fontSize * CELL.height);

const setKeyboard = (wanted) => {
  // A keyboard comes up only as the focus arrives.
  if (wanted) field().blur();
  field().inputMode = wanted || !byTouch ? "text" : "none";
  field().focus();
};

// An iPhone raises its keyboard only in answer to a tap, so there is a button for that too.
const followTyping = (typing) => {
  keyboard.hidden = !(byTouch && typing);
  if (byTouch) setKeyboard(typing);
};
keyboard.onclick = () => setKeyboard(true);

let finger = null;

const asMouse = (Kind, type, details) => terminal.querySelector(".xterm-screen").dispatchEvent(
  new Kind(type, { bubbles: true, cancelable: true, clientX: finger.x, clientY: finger.y, ...details }),
);

terminal.addEventListener("touchstart", (event) => {
  const { clientX: x, clientY: y } = event.touches[0];
  finger = event.touches.length === 1 ? { x, y, scrolled: 0, swipe: null } : null;
});

terminal.addEventListener("touchmove", (event) => {
  if (!finger) return;
  const across = finger.x - event.touches[0].clientX, down = finger.y - event.touches[0].clientY;
  if (Math.hypot(across, down) > TAP) finger.swipe ??= { sideways: Math.abs(across) > Math.abs(down) };
  if (!finger.swipe) return;
  // With Ctrl, the wheel scrolls sideways, by four columns.
  const { sideways } = finger.swipe;
  const steps = Math.trunc(sideways ? across / rowHeight() / 2 : down / rowHeight());
  while (finger.scrolled !== steps) {
    const step = Math.sign(steps - finger.scrolled);
    finger.scrolled += step;
    asMouse(WheelEvent, "wheel", { deltaY: step, deltaMode: WheelEvent.DOM_DELTA_LINE, ctrlKey: sideways });
  }
});

terminal.addEventListener("touchend", (event) => {
  // The browser's own click would be moved to the nearest field, and would not follow a long press.
  if (event.cancelable) event.preventDefault();
  if (!finger || finger.swipe) return;
  asMouse(MouseEvent, "mousedown", { buttons: 1 });
  asMouse(MouseEvent, "mouseup", { buttons: 0 });
});

terminal.addEventListener("contextmenu", (event) => byTouch && event.preventDefault());
