// Shows the parts that explorer.py draws, and tells it which node was clicked.

function render({ model, el }) {
  el.classList.add("cc-explorer", "tex2jax_ignore", "mathjax_ignore");
  el.innerHTML = `<div data-part="heading"></div>
    <div class="cc-explorer-body"><div data-part="tree"></div><div data-part="table"></div></div>
    <div data-part="path" aria-live="polite"></div>`;
  const tree = el.querySelector("[data-part=tree]");

  function draw() {
    const hadFocus = tree.contains(document.activeElement);
    const { scrollLeft, scrollTop } = tree;
    for (const [part, html] of Object.entries(model.get("_parts"))) {
      el.querySelector(`[data-part=${part}]`).innerHTML = html;
    }
    tree.scrollTo(scrollLeft, scrollTop);
    const chosen = tree.querySelector("[aria-current=true]");
    if (hadFocus) chosen.focus({ preventScroll: true });
    // Bring the branches that have just opened into sight.
    const middle = chosen.offsetTop - tree.clientHeight / 2;
    const away = Math.abs(middle - scrollTop) > tree.clientHeight / 3;
    const right = chosen.offsetLeft + chosen.offsetWidth + 300 - tree.clientWidth;
    const left = Math.min(chosen.offsetLeft - 20, Math.max(scrollLeft, right));
    tree.scrollTo({ left, top: away ? middle : scrollTop, behavior: "smooth" });
  }

  tree.addEventListener("click", ({ target, detail }) => {
    if (target.dataset.node && detail < 2) model.send({ node: Number(target.dataset.node) });
  });
  // Enter presses the button; it must not open the cell's editor.
  tree.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && !event.shiftKey) event.stopPropagation();
  });
  model.on("change:_parts", draw);
  draw();
}

export default { render };
