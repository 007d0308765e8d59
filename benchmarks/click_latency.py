"""How long a click takes to repaint, beside a bare canvas that redraws 30 plain cards.

Run from the checkout: python -m benchmarks.click_latency
Both canvases have the same pixels and share one JupyterLab, and clicks alternate between them.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

import cardcrawl as cc
from tests.browser.harness import TablePage, find_chromium, new_page, run_cells, serve

CLICKS = 40
SEED = 3
BARE_CANVAS = """
from ipycanvas import Canvas, hold_canvas
bare = Canvas(width=1800, height=980, layout={"width": "900px"})
bare.add_class("bare")

def redraw(x, y):
    with hold_canvas():
        bare.clear()
        for n in range(30):
            left, top = 20 + 176 * (n % 10), 20 + 320 * (n // 10)
            bare.fill_style = "white"
            bare.fill_rect(left, top, 160, 300)
            bare.stroke_rect(left, top, 160, 300)
            bare.fill_style, bare.font = "black", "48px sans-serif"
            bare.fill_text(str(n + int(x)), left + 20, top + 60)

bare.on_mouse_down(redraw)
bare
"""
# From the mouse going down until the browser has painted the first frame that follows.
STOPWATCH = """() => {
  let pressed;
  window.addEventListener("mousedown", (event) => { pressed = event; }, true);
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    if (this.canvas !== pressed?.target) return;
    const began = pressed.timeStamp;
    pressed = undefined;
    requestAnimationFrame(() => setTimeout(() => { window.lap = performance.now() - began; }));
  };
}"""


def timed_click(page: Page, canvas: Locator, position: dict[str, float]) -> float:
    canvas.click(position={"x": 3, "y": 3})  # so that changing cells is not part of the time
    page.wait_for_timeout(700)
    page.evaluate("window.lap = undefined")
    canvas.click(position=position)
    lap = page.wait_for_function("window.lap", polling=200).json_value()
    page.wait_for_timeout(700)  # let the animation end
    return lap


def main() -> None:
    laps: dict[str, list[float]] = {"table": [], "bare canvas": []}
    game = cc.Game(cc.LonelyDungeon(life=200), SEED)
    with tempfile.TemporaryDirectory() as home, serve(Path(home)) as lab, sync_playwright() as p:
        page = new_page(p.chromium.launch(executable_path=find_chromium(p)), lab, 1700, 1900)
        run_cells(page, lab, f"cc.play(cc.{game.rules}, seed={SEED})", BARE_CANVAS)
        table = TablePage(page)
        table.wait_until_painted()
        page.evaluate(STOPWATCH)

        def click(label: str) -> None:
            laps["table"].append(timed_click(page, table.canvas, table.spot(label)))
            laps["bare canvas"].append(timed_click(page, page.locator(".bare"), {"x": 99, "y": 99}))

        while len(laps["table"]) < CLICKS and game.moves():
            move = game.moves()[0]
            table.play(move, click)
            game.play(move)
    for name, times in laps.items():
        low, median, high = statistics.quantiles(times)
        print(f"{name}: median {median:.0f} ms (quartiles {low:.0f}, {high:.0f}; n={len(times)})")
    table_time, bare_time = map(statistics.median, laps.values())
    print(f"ratio: {table_time / bare_time:.2f}")


if __name__ == "__main__":
    main()
