// Taps and swipes. The terminal knows only a mouse, so each finger plays one.

const byTouch = matchMedia("(pointer: coarse)").matches || new URLSearchParams(location.search).has("touch");
// A finger that moves less than this many pixels is tapping.
const TAP = 12;

// A cell's size in ems. The terminal may round it up.
const CELL = { width: 0.601, height: 1.32 };
const rowHeight = () => Math.ceil(terminal.dataset.fontSize * CELL.height);

const fingers = new Map();

const asMouse = ({ x, y }, Kind, type, details) => terminal.querySelector(".xterm-screen").dispatchEvent(
  new Kind(type, { bubbles: true, cancelable: true, clientX: x, clientY: y, ...details }),
);

const forEachFinger = (type, act) => terminal.addEventListener(type, (event) => {
  for (const touch of event.changedTouches) act(fingers.get(touch.identifier), touch, event);
});

forEachFinger("touchstart", (_, { identifier, clientX: x, clientY: y }) => {
  fingers.set(identifier, { x, y, scrolled: 0, swipe: null });
});

forEachFinger("touchmove", (finger, touch, event) => {
  const across = finger.x - touch.clientX, down = finger.y - touch.clientY;
  if (Math.hypot(across, down) > TAP) finger.swipe ??= { sideways: Math.abs(across) > Math.abs(down) };
  // Two fingers that move are zooming.
  if (!finger.swipe || event.touches.length > 1) return;
  // With Ctrl, the wheel scrolls sideways, by four columns.
  const { sideways } = finger.swipe;
  const steps = Math.trunc(sideways ? across / rowHeight() / 2 : down / rowHeight());
  while (finger.scrolled !== steps) {
    const step = Math.sign(steps - finger.scrolled);
    finger.scrolled += step;
    asMouse(finger, WheelEvent, "wheel", { deltaY: step, deltaMode: WheelEvent.DOM_DELTA_LINE, ctrlKey: sideways });
  }
});

forEachFinger("touchend", (finger, touch, event) => {
  fingers.delete(touch.identifier);
  // Only the browser's own tap on a field raises an iPhone's keyboard.
  if (!finger.swipe && touch.target.form) return;
  // Its click would be moved to the nearest field, and would not follow a long press.
  if (event.cancelable) event.preventDefault();
  if (finger.swipe) return;
  // This ends a word that is being composed, so its text arrives before the tap.
  document.activeElement.blur();
  asMouse(finger, MouseEvent, "mousedown", { buttons: 1 });
  asMouse(finger, MouseEvent, "mouseup", { buttons: 0 });
});

terminal.addEventListener("contextmenu", (event) => byTouch && !event.target.form && event.preventDefault());
