// The browser's half of bridge.py. Listeners sit on the table's root in the capture phase,
// so they run before ipycanvas's own, and touch no other widget.

const NARROW_BELOW = 600;
const PIECE_BYTES = 2_000_000;
const SAME_PLACE_PIXELS = 14;
const DOUBLE_CLICK_MS = 500;
const REACTION_MS = 350;
const CANVAS_KEYS = /^(Arrow(Left|Right|Up|Down)|Enter| )$/;
const TABLE_KEYS = /^([a-z0-9]|Escape)$/i;

function attach(root, model, signal) {
  const on = (type, handler) => root.addEventListener(type, handler, { capture: true, signal });
  const onCanvas = (event) => event.target.matches(".cc-canvas");
  const home = () =>
    [...root.querySelectorAll(".cc-canvas, .cc-board-text")].find((it) => it.offsetParent);
  const focusHome = () => home()?.focus({ preventScroll: true });

  // ipycanvas would swallow scrolling and taps, and send a message for every mouse move.
  for (const type of ["wheel", "touchstart", "touchmove", "touchend", "touchcancel",
                      "mousemove", "mouseup", "mouseout"]) {
    root.addEventListener(type, (event) => onCanvas(event) && event.stopPropagation(),
                          { capture: true, passive: true, signal });
  }

  // The kernel refuses a click that was aimed at an earlier position. A pointer that has not
  // moved since a change which nobody could yet have reacted to still aims at the old one.
  let aimed = model.get("board").moment, changedAt = 0, shown = aimed;
  // When a replay runs out by itself, even a pointer that moves may be on its way to skip it.
  let wasReplaying = model.get("board").replaying, hasActed = false, settling;
  const changed = () => {
    const { moment, replaying } = model.get("board");
    if (moment === shown) return;
    [aimed, shown, changedAt] = [shown, moment, performance.now()];
    clearTimeout(settling);
    root.toggleAttribute("data-settling", wasReplaying && !replaying && !hasActed);
    settling = setTimeout(() => root.removeAttribute("data-settling"), REACTION_MS);
    [wasReplaying, hasActed] = [replaying, false];
  };
  for (const type of ["mousedown", "keydown"]) on(type, () => (hasActed = true));
  model.on("change:board", changed);
  signal.addEventListener("abort", () => model.off("change:board", changed));
  const tellAim = (click) =>
    model.send({ aimed: performance.now() - changedAt < REACTION_MS ? aimed : shown, click });
  const pointOf = ({ offsetX, offsetY, target }) =>
    [offsetX, offsetY].map((it) => (it * model.get("board").width) / target.clientWidth);

  on("mousemove", (event) => {
    if (!root.hasAttribute("data-settling")) aimed = shown;
    if (!onCanvas(event)) return;
    const { spots = [] } = model.get("board"), [x, y] = pointOf(event);
    const hit = spots.some(([, l, t, w, h]) => x >= l && x <= l + w && y >= t && y <= t + h);
    event.target.style.cursor = hit ? "pointer" : "";
  });

  // The second half of a double click would land on whichever card came next. Time runs from
  // the last press that counted, so that steady clicking on one spot is never shut out.
  let pressed = { x: 0, y: 0, at: 0 }, isRepeat = false;
  on("mousedown", (event) => {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const isNear = Math.hypot(x - pressed.x, y - pressed.y) < SAME_PLACE_PIXELS;
    isRepeat = event.detail > 1 && isNear && at - pressed.at < DOUBLE_CLICK_MS;
    if (!isRepeat) pressed = { x, y, at };
    if (!onCanvas(event)) return;
    // The click goes with its aim in one message, and ipycanvas would scroll before sending it.
    if (event.button === 0 && !isRepeat) tellAim(pointOf(event));
    event.preventDefault();
    event.stopPropagation();
    focusHome();
  });

  on("click", (event) => {
    const button = event.target.closest(".cc-button");
    if (!button) return;
    if (button.matches(".cc-once") && event.detail && isRepeat) event.stopPropagation();
    else if (button.closest(".cc-moves")) event.detail ? tellAim() : model.send({ aimed: shown });
    if (button.matches(".cc-copy")) copyCode(root, button);
    else if (button.matches(".cc-upload")) button.previousElementSibling.click();
    // A button that vanishes would drop the focus, and JupyterLab would get the next key.
    if (event.detail > 0 || button.matches(".cc-once")) focusHome();
  });

  on("keydown", (event) => {
    const { key, target } = event;
    if (target.matches("input, textarea, select")) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const steering = onCanvas(event) && CANVAS_KEYS.test(key) && !event.shiftKey;
    if (plain && (steering || TABLE_KEYS.test(key))) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat || key.startsWith("Arrow")) model.send({ key });
    } else if (onCanvas(event)) {
      // Carry Tab and the notebook's own shortcuts past ipycanvas, which would eat them.
      event.stopPropagation();
      if (key !== "Tab" && !root.parentElement.dispatchEvent(new KeyboardEvent("keydown", event))) {
        event.preventDefault();
      }
    } else if (plain && !event.shiftKey && CANVAS_KEYS.test(key)) {
      event.stopPropagation(); // Enter presses the button; it must not open the cell's editor
    }
  });

  // One byte past the limit is enough for the kernel to refuse, and cannot choke the socket.
  const limit = model.get("max_bytes") + 1;
  on("focusin", ({ target }) => target.matches("textarea") && (target.maxLength = limit));
  on("change", async ({ target }) => {
    if (target.matches(".cc-file") && target.files.length) await upload(target, model);
  });
}

// Each piece waits for the kernel to take the one before, so that none piles up in memory.
async function upload(input, model) {
  const [file] = input.files, button = input.nextElementSibling, label = button.textContent;
  const size = Math.min(file.size, Number(input.dataset.limit) + 1);
  button.disabled = true;
  try {
    for (let offset = 0, last = false; !last; offset += PIECE_BYTES) {
      last = offset + PIECE_BYTES >= size;
      const piece = await file.slice(offset, last ? size : offset + PIECE_BYTES).arrayBuffer();
      button.textContent = last ? "Reading…" : `Sending… ${Math.round((100 * offset) / size)}%`;
      await new Promise((resolve) => {
        const taken = (message) => message.taken && resolve(model.off("msg:custom", taken));
        model.on("msg:custom", taken);
        model.send({ upload: input.dataset.kind, name: file.name, offset, last }, undefined, [piece]);
      });
    }
  } finally {
    [button.disabled, button.textContent, input.value] = [false, label, ""];
  }
}

async function copyCode(root, button) {
  const field = root.querySelector(".cc-code");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    field.focus(); // a page that is not on HTTPS has no clipboard
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  }
}

function label(root, model) {
  const { text, width, spots } = model.get("board");
  for (const live of root.querySelectorAll(".cc-prompt, .cc-status, .cc-notice")) {
    live.setAttribute("aria-live", "polite");
  }
  root.querySelector(".cc-board-text")?.setAttribute("tabindex", "0");
  const canvas = root.querySelector(".cc-canvas");
  if (!canvas) return;
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", text);
  canvas.dataset.board = JSON.stringify({ width, spots });
}

function render({ model, el }) {
  const stop = new AbortController();
  let root, wasNarrow;
  // This fires once the table is in the page, and again whenever its width changes.
  const sizes = new ResizeObserver(() => {
    if (!el.clientWidth) return;
    if (!root) {
      root = el.closest(".cc-table");
      attach(root, model, stop.signal);
      label(root, model);
      model.set("calm", matchMedia("(prefers-reduced-motion: reduce)").matches);
      model.set("dense", devicePixelRatio > 2);
      model.send({ appeared: true });
    }
    const narrow = el.clientWidth < NARROW_BELOW;
    if (narrow !== wasNarrow) model.set("narrow", (wasNarrow = narrow));
    model.save_changes();
  });
  sizes.observe(el);
  model.on("change:board", () => root && label(root, model));
  model.on("msg:custom", ({ reveal }) =>
    reveal && setTimeout(() => root?.querySelector(reveal)?.scrollIntoView({ block: "nearest" }), 80),
  );
  return () => {
    sizes.disconnect();
    stop.abort();
  };
}

export default { render };
