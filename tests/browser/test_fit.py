"""The question, the board and the tools are in sight together, on a laptop and on a phone."""

from playwright.sync_api import expect

from cardcrawl.core.catalogue import BUILT_IN
from tests.browser.harness import TablePage, new_page, run_cells, serve

SMALLEST = """(root) => Math.min(...[...root.querySelectorAll("button")]
  .filter((it) => it.offsetParent).flatMap((it) => [it.offsetWidth, it.offsetHeight]))"""


def each_table(table):
    """Every game by its poster, and then a party of four by the form."""
    for rules in BUILT_IN.values():
        table.button(f"Play {rules.title}").press("Enter")
        expect(table.root.locator(".cc-heading")).to_contain_text(rules.title)
        yield
    table.button("New game").click()
    table.root.get_by_label("Players").select_option("4")
    table.root.get_by_label("Seed").fill("3")
    table.button("Start").click()
    expect(table.root.locator(".cc-heading")).to_contain_text("seed 3")
    yield


def in_sight(table, tallest):
    for part in table.button("Hint"), table.prompt, table.canvas:
        expect(part).to_be_in_viewport(ratio=0.995)
    assert table.canvas.bounding_box()["height"] <= tallest
    for part in table.root, *table.root.locator(".cc-tinted").all():
        assert part.evaluate("it => it.scrollWidth <= it.clientWidth")


def test_jupyterlab_at_1366_by_680(open_page, lab):
    page = open_page(width=1366, height=680)
    run_cells(page, lab, "cc.play(seed=7)")
    table = TablePage(page)
    in_sight(table, 500)
    for _ in each_table(table):
        in_sight(table, 500)


def test_the_app_at_400_by_740(browser, tmp_path):
    with serve(tmp_path, app=True) as app:
        page = new_page(browser, app, 400, 740, has_touch=True, is_mobile=True)
        page.goto(f"{app.url}/?token={app.token}")
        table = TablePage(page)
        expect(table.canvas).to_contain_class("cc-for-narrow")
        in_sight(table, 640)
        for _ in each_table(table):
            in_sight(table, 640)
            assert table.canvas.bounding_box()["width"] * 38 / 360 >= 40
            assert table.root.evaluate(SMALLEST) >= 40
        table.button("Hint").tap()
        toast = table.root.locator(".cc-toast span")
        expect(toast).to_be_in_viewport(ratio=1, timeout=90_000)
        assert toast.bounding_box()["y"] < table.canvas.bounding_box()["y"] - 40
        page.context.close()
