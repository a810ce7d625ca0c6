// Keeps the page in touch with its game, and finds the game again after a sleep.

const CLOSED_ON_PURPOSE = 1000;
// In milliseconds: how long an answer and a new socket may take, and how soon to try again.
const PATIENCE = 2000, PATIENCE_TO_CONNECT = 5000, RETRY = 1000;
const MOST_TRIES = 3;
let retry, socket;

const tell = (...message) => socket.send(JSON.stringify(message));

// Reloading without a network would swap this page for the browser's own error page.
const goOn = async () => {
  const answer = fetch(location, { method: "HEAD", cache: "no-store" }).catch(() => false);
  const silence = new Promise((end) => setTimeout(end, PATIENCE, false));
  if (!document.hidden && await Promise.race([answer, silence])) return location.reload();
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

// The page loads, but its socket hangs or fails. Reloading for ever would not help.
const notConnected = () => {
  sessionStorage.tries = (Number(sessionStorage.tries || 0) + 1) % MOST_TRIES;
  if (Number(sessionStorage.tries)) return goOnSoon();
  again.textContent = again.dataset.noSocket;
  stop();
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
    socket = this;
    const giveUp = () => {
      clearTimeout(silence);
      this.onclose = this.onmessage = null;
      this.close();
      notConnected();
    };
    let silence = setTimeout(giveUp, PATIENCE_TO_CONNECT);
    this.onclose = giveUp;
    this.onmessage = ({ data }) => {
      const [kind, value] = typeof data === "string" ? JSON.parse(data) : [];
      if (kind === "awake") {
        clearTimeout(silence);
        sessionStorage.tries = 0;
        this.onclose = ({ code }) => code === CLOSED_ON_PURPOSE ? stop() : goOn();
      }
      if (kind === "parting") again.textContent = value;
      if (kind === "view") showView(value);
    };
    // A socket that died during a sleep still looks open.
    document.addEventListener("visibilitychange", () => {
      if (this.readyState !== this.OPEN) return;
      clearTimeout(silence);
      if (document.hidden) return;
      tell("awake");
      silence = setTimeout(goOn, PATIENCE);
    });
  }

  send(data) {
    if (this.readyState === this.OPEN) super.send(data);
  }
};
