// Names the tab, sizes the font, and starts textual-serve's script.
// A page on the local network is not a "secure context", so it has no locks, UUIDs or clipboard.

const newName = () => Array.from(
  crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"),
).join("");

// A tab keeps its name through a reload. A duplicate inherits it too, so a page asks the others,
// unless the tab's last page said that it was going. One that a phone has discarded says nothing.
const others = new BroadcastChannel(location.pathname);
const isTaken = (name) => new Promise((answer) => {
  others.onmessage = ({ data }) => data.taken === name && answer(true);
  others.postMessage({ wanted: name });
  setTimeout(answer, PATIENCE, false);
});
const claimName = async () => {
  const { tab, left } = sessionStorage;
  const name = tab && (left || !await isTaken(tab)) ? tab : newName();
  delete sessionStorage.left;
  onpagehide = () => { sessionStorage.left = true; };
  others.onmessage = ({ data }) => data.wanted === name && others.postMessage({ taken: name });
  return sessionStorage.tab = name;
};

// The largest font that gives so many cells.
const fitting = (columns, rows, width = innerWidth) => Math.floor(Math.min(
  Math.floor(width / columns) / CELL.width,
  Math.floor(innerHeight / rows - 1) / CELL.height,
));
const wanted = terminal.dataset.fontSize;
const bestFont = () => Math.min(
  wanted,
  // On a phone, the keypad has seven keys in a row, of six columns each.
  Math.max(fitting(byTouch ? 42 : 40, 22), fitting(50, 16)),
  byTouch ? fitting(42, 1, Math.min(screen.width, screen.height)) : Infinity,
);

const connect = onload;
onload = async () => {
  terminal.dataset.sessionWebsocketUrl = `ws://${location.host}${location.pathname}ws/${await claimName()}`;
  await document.fonts.load("1em 'Roboto Mono'");
  terminal.dataset.fontSize = bestFont();
  connect();
  // On a phone, only the page's fields take letters, so that none can run as a command.
  keys().disabled = byTouch;
  keys().focus();
  // The terminal's font is fixed once it has started, and the app outlives a reload.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (byTouch && width !== innerWidth && bestFont() !== Number(terminal.dataset.fontSize)) goOn();
    width = innerWidth;
  });
};

// The terminal would send these to the game, and keep them from the browser.
addEventListener("keydown", (key) => {
  const withCtrl = key.ctrlKey && !key.altKey && ["V", "R"].includes(String.fromCharCode(key.keyCode));
  if (withCtrl || key.key === "F5") key.stopPropagation();
}, { capture: true });
