// The browser's half of keeper.py and browser_copy.py.

const RECORD = "cardcrawl/", DAMAGED = "cardcrawl-damaged/", OWNER = "cardcrawl-owner";
const PATIENCE_MS = 3000;
const CLICK_MS = 500;
const SILENCE = "No answer from Python: it is busy, or the connection is lost. If this stays, " +
  "reload the page or open your Binder link again, and in a notebook choose Run ▸ Run All Cells. " +
  "What was done before is kept; what you have just entered is not, until Python answers.";

// Each widget loads this module anew, so what the widgets of one kernel share hangs on the page.
const kernels = (globalThis.cardcrawlKernels ??= {});
const kernelOf = (model) =>
  (kernels[model.get("store_id")] ??= { told: new Set(), models: [], isBlocked: undefined });

function send(model, message) {
  try {
    model.send(message);
  } catch {} // the kernel has gone, which the next ping shows
}

function withStorage(model, use) {
  const kernel = kernelOf(model), was = kernel.isBlocked;
  try {
    kernel.isBlocked = use(localStorage) ?? was;
  } catch {
    kernel.isBlocked = true;
  }
  if (kernel.isBlocked !== was) send(model, { blocked: kernel.isBlocked });
  if (was && !kernel.isBlocked) report(model);
}

// Name all that is held, and send whole whatever this kernel has not yet had.
function report(model) {
  const kernel = kernelOf(model), { told } = kernel, message = { held: [], records: {}, owner: null };
  withStorage(model, (storage) => {
    message.owner = storage.getItem(OWNER);
    message.switched = kernel.owner !== undefined && kernel.owner !== message.owner; // by another
    kernel.owner = message.owner;
    for (const key of Object.keys(storage).filter((it) => it.startsWith(RECORD))) {
      const name = key.slice(RECORD.length), text = told.has(name) || storage.getItem(key);
      if (text !== null) message.held.push(name);
      if (typeof text === "string") message.records[name] = text.toWellFormed?.() ?? text;
    }
  });
  send(model, message);
}

function reportSoon(kernel) {
  clearTimeout(kernel.timer);
  kernel.timer = setTimeout(() => kernel.models.length && report(kernel.models.at(-1)), 40);
}

function obey(model, { heard, damaged, add, remove, owner }) {
  for (const name of heard ?? Object.keys(add ?? {})) kernelOf(model).told.add(name);
  if (damaged?.length) {
    withStorage(model, (storage) => {
      for (const name of damaged) {
        const text = storage.getItem(RECORD + name);
        storage.removeItem(RECORD + name);
        if (text !== null) storage.setItem(DAMAGED + name, text);
      }
    });
  }
  if (add) {
    withStorage(model, (storage) => {
      for (const [name, text] of Object.entries(add)) storage.setItem(RECORD + name, text);
      for (const name of remove) storage.removeItem(RECORD + name); // only if all was added
      if (owner !== undefined) storage.setItem(OWNER, (kernelOf(model).owner = owner));
      return false;
    });
    // A page hears of no change that it made itself, and on a site its kernels share no disk.
    for (const other of Object.values(kernels)) {
      if (other !== kernelOf(model)) reportSoon(other);
    }
  }
}

function initialize({ model }) {
  const kernel = kernelOf(model);
  const onOtherTab = ({ key }) => {
    if (key === null || key.startsWith("cardcrawl")) reportSoon(kernel);
  };
  kernel.models.push(model);
  model.on("msg:custom", (message) => obey(model, message));
  addEventListener("storage", onOtherTab);
  report(model);
  return () => {
    removeEventListener("storage", onOtherTab);
    kernel.models = kernel.models.filter((it) => it !== model);
  };
}

function ask(model, button) {
  const field = button.closest(".cc-fields")?.querySelector("input[type=text], input:checked");
  const id = String(Math.random()), value = button.dataset.value ?? field?.value ?? "";
  return new Promise((resolve, reject) => {
    const hear = (message) => {
      if (message.reply !== id) return;
      model.off("msg:custom", hear);
      message.error ? reject(new Error(message.error)) : resolve(message);
    };
    model.on("msg:custom", hear);
    send(model, { ask: button.dataset.ask, value, id });
  });
}

// The clipboard is claimed at the click, as Safari demands, and filled when the code has come.
async function copy(button, reply) {
  try {
    const blob = reply.then(({ text }) => new Blob([text], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    // A page that is not on HTTPS has no clipboard.
    const field = Object.assign(document.createElement("textarea"), { value: (await reply).text });
    aside(button, field).select();
    if (!document.execCommand("copy")) return field.setAttribute("aria-label", "Press Ctrl+C");
    button.focus();
    field.remove();
  }
  button.toggleAttribute("data-copied", true);
  setTimeout(() => button.removeAttribute("data-copied"), 2500);
}

function download({ text, file }) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function aside(button, element) {
  element.className = "cc-alert cc-by-button tex2jax_ignore mathjax_ignore";
  (button.closest(".cc-fields") ?? button.parentElement).after(element);
  return element;
}

// A Binder that has stopped cannot make a code, and the next may not find this browser's storage.
function showStandby(root, model) {
  const button = root.querySelector("[data-ask=copy]");
  if (!model.get("standby") || !button) return;
  const note = aside(button, document.createElement("label"));
  note.classList.add("cc-standby");
  const field = Object.assign(document.createElement("textarea"), { value: model.get("standby"), readOnly: true });
  field.addEventListener("focus", () => field.select());
  note.append("Your code as it stood when Python last answered. Click it and press Ctrl+C.", field);
}

function attach(root, model, silence, signal) {
  const on = (type, handler, capture = true) =>
    root.addEventListener(type, handler, { capture, signal });

  let timer;
  const ping = (delay) => {
    timer ??= setTimeout(() => {
      silence.textContent = SILENCE;
      if (silence.isConnected) silence.showPopover?.();
      showStandby(root, model);
    }, PATIENCE_MS);
    const ask = () => timer && send(model, { ping: true });
    delay ? setTimeout(ask, delay) : ask();
  };
  model.on("msg:custom", ({ pong }) => {
    if (!pong) return;
    if (silence.textContent) report(model); // what was sent in the meantime may be lost
    clearTimeout(timer);
    silence.hidePopover?.();
    root.querySelector(".cc-standby")?.remove();
    [timer, silence.textContent] = [undefined, ""];
  });
  // A click on a board is answered anyway, and a ping ahead of it would hold it up.
  on("pointerdown", ({ target }) => ping(target.matches(".cc-canvas") && CLICK_MS));
  // On the window, to come before JupyterLab 4.0, which takes its shortcuts at the document.
  addEventListener("keydown", (event) => {
    if (!root.contains(event.target)) return;
    const { key, target } = event, isTyping = target.matches("input, textarea");
    if (!event.repeat && (key === "Enter" || (key.length === 1 && !isTyping))) ping();
    const button = target.matches("input") && target.closest(".cc-fields")?.querySelector(".cc-enter");
    if (key === "Enter" && button && !event.isComposing) {
      if (event.shiftKey) event.stopPropagation(); // out of habit; running the cell would lose it
      button.click();
    }
  }, { capture: true, signal });

  // A click on any text keeps the keys here: to the notebook, R and B would change its cells.
  root.tabIndex = -1;
  on("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape") &&
        !(event.shiftKey && event.key === "Enter")) event.stopPropagation();
  }, false);

  on("click", async ({ target }) => {
    const button = target.closest("[data-ask]");
    if (!button) return;
    for (const old of root.querySelectorAll(".cc-by-button:not(.cc-standby)")) old.remove();
    try {
      const reply = ask(model, button);
      if (button.dataset.ask === "copy") await copy(button, reply);
      else if ((await reply).file) download(await reply);
    } catch ({ message }) {
      aside(button, Object.assign(document.createElement("div"), { textContent: message }));
    }
  });
}

function render({ model, el }) {
  const stop = new AbortController();
  const [line, , silence] = ["cc-whose", "cc-alert cc-stopped", "cc-alert cc-silence"].map((className) =>
    el.appendChild(Object.assign(document.createElement("div"), { className })));
  el.classList.add("cc-keeper");
  silence.setAttribute("role", "alert");
  silence.popover = "manual"; // in sight wherever the page is scrolled
  line.addEventListener("toggle", ({ target }) => {
    if (!target.open) return;
    target.querySelector("input").focus({ preventScroll: true }); // or a name would play as keys
    target.scrollIntoView({ block: "nearest" });
  }, true);
  const draw = () => {
    if (line.contains(document.activeElement)) el.closest(".cc-keeps").focus({ preventScroll: true });
    line.innerHTML = model.get("html");
  };
  draw();
  model.on("change:html", draw);
  // This fires once the widget is in the page.
  const arrival = new ResizeObserver(() => {
    const root = el.closest(".cc-keeps");
    if (!root) return;
    arrival.disconnect();
    attach(root, model, silence, stop.signal);
    root.toggleAttribute("data-ready", true);
  });
  arrival.observe(el);
  return () => {
    arrival.disconnect();
    stop.abort();
  };
}

export default { initialize, render };
