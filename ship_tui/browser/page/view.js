// Shows what the app describes beside its terminal: text fields, text to copy, colours and history.

const keys = () => terminal.querySelector(".xterm textarea");
let view = { depth: 0, fields: [] };
const inputs = new Map();

const showView = (next) => {
  const focusedIn = ({ fields }) => fields.find((field) => field.focused)?.id;
  const focusMoved = focusedIn(next) !== focusedIn(view);
  view = next;
  again.textContent = view.stopped;
  for (const [name, colour] of Object.entries(view.colours)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  document.querySelector("meta[name=theme-color]").content = view.colours.page;
  showFields(focusMoved);
  showCopy();
  followDepth();
};

// Lays an element over those cells of the terminal.
const place = (element, [x, y, width, height]) => {
  const box = terminal.querySelector(".xterm-screen").getBoundingClientRect();
  const across = box.width / view.size[0], down = box.height / view.size[1];
  const sides = { left: box.left + scrollX + x * across, top: y * down, width: width * across, height: height * down };
  for (const [side, pixels] of Object.entries(sides)) element.style[side] = `${pixels}px`;
};

// Each field has an element of its own, so a word that is still being composed cannot end up in another.
const newInput = ({ id, numeric }) => {
  const form = terminal.appendChild(field.content.firstElementChild.cloneNode(true));
  const input = form.firstElementChild;
  input.inputMode = numeric ? "decimal" : "text";
  input.oninput = () => (input.selected = false, tell("field", id, input.value));
  input.onfocus = () => {
    if (numeric) input.select();
    if (!input.following) tell("field", id, null);
  };
  input.onpaste = (event) => {
    // A field has one line, and the app can make a player of each.
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault();
    tell("stdin", `\x1b[200~${text.replaceAll("\x1b", "")}\x1b[201~`);
  };
  form.onsubmit = () => (tell("stdin", "\r"), false);
  inputs.set(id, input);
  return input;
};

const showFields = (focusMoved) => {
  for (const field of view.fields) {
    const input = inputs.get(field.id) ?? newInput(field);
    place(input, field.region);
    input.placeholder = field.placeholder;
    if (input.revision !== field.revision) Object.assign(input, { value: field.value, revision: field.revision });
    input.following = true;
    if (focusMoved && field.focused) input.focus();
    // A selection of text that has since been typed over is out of date.
    const selected = field.selected && field.focused && field.value === input.value;
    if (selected && !input.selected) input.select();
    Object.assign(input, { following: false, selected });
  }
  if (focusMoved && !view.fields.some((field) => field.focused)) document.activeElement.blur();
  for (const [id, input] of inputs) {
    if (!view.fields.some((field) => field.id === id)) inputs.delete(id), input.form.remove();
  }
};

const [copyText, copyButton] = copy.children;
const showCopy = () => {
  const opens = view.copy && copy.hidden;
  if (!view.copy && !copy.hidden) keys().focus();
  copy.hidden = !view.copy;
  if (view.copy) place(copy, view.copy.region);
  if (!opens) return;
  copyText.value = view.copy.text;
  copyButton.textContent = view.copy.label;
  // Most browsers on a computer allow it this soon after a key, which saves reaching for the mouse.
  if (!byTouch) copyButton.click();
};

// Safari copies only inside a tap's own handler, and a page on the local network has no other clipboard.
copyButton.onclick = () => {
  copyText.focus();
  copyText.setSelectionRange(0, copyText.value.length);
  if (document.execCommand("copy")) copyButton.textContent = `✓ ${view.copy.done}`;
  keys().focus();
};
copy.onkeydown = (key) => key.key === "Escape" && (keys().focus(), tell("back"));

// The browser's history has an entry for each screen that the app can go back from.
let catchingUp = false;
const depthInHistory = () => history.state?.depth ?? 0;
const followDepth = () => {
  if (catchingUp) return;
  while (depthInHistory() < view.depth) history.pushState({ depth: depthInHistory() + 1 }, "");
  catchingUp = depthInHistory() > view.depth;
  if (catchingUp) history.go(view.depth - depthInHistory());
};
onpopstate = () => {
  const byThePlayer = !catchingUp;
  catchingUp = false;
  for (; byThePlayer && view.depth > depthInHistory(); view.depth--) tell("back");
  followDepth();
};
