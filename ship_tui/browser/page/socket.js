// Keeps the page in touch with its game, and finds the game again after a sleep.

const CLOSED_ON_PURPOSE = 1000;
// In milliseconds, how long the server may take to answer, and how soon it is tried again.
const PATIENCE = 2000, RETRY = 1000;
let retry;

// Reloading without a network would swap this page for the browser's own error page.
const goOn = async () => {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) };
  if (!document.hidden && await fetch(location, options).catch(() => false)) return location.reload();
  goOnSoon();
};

const goOnSoon = () => {
  stop();
  clearTimeout(retry);
  retry = setTimeout(goOn, RETRY);
};

const stop = () => {
  again.hidden = false;
  again.focus();
};

again.onclick = goOn;
again.onkeydown = (key) => {
  // Not the key that quit, still held, and not a shortcut of the browser's.
  const plain = !(key.repeat || key.ctrlKey || key.altKey || key.metaKey);
  if (plain && !/^(Shift|F\d+)$/.test(key.key)) goOn();
};

// textual-serve's script keeps its socket to itself, and sends on it whether or not it is open.
WebSocket = class extends WebSocket {
  constructor(address) {
    super(byTouch ? `${address}&touch` : address);
    let silence, whenLost = goOnSoon;
    this.addEventListener("open", () => whenLost = goOn);
    this.addEventListener("close", ({ code }) => code === CLOSED_ON_PURPOSE ? stop() : whenLost());
    this.addEventListener("message", ({ data }) => {
      const [kind, value] = typeof data === "string" ? JSON.parse(data) : [];
      if (kind === "awake") clearTimeout(silence);
      if (kind === "parting") again.textContent = value;
      if (kind === "typing") followTyping(value);
    });
    // A socket that died during a sleep still looks open.
    document.addEventListener("visibilitychange", () => {
      clearTimeout(silence);
      if (document.hidden || this.readyState !== this.OPEN) return;
      this.send('["awake"]');
      silence = setTimeout(goOn, PATIENCE);
    });
  }

  send(data) {
    if (this.readyState === this.OPEN) super.send(data);
  }
};
