"""Charts and the explorer in a real JupyterLab with no network."""

from playwright.sync_api import expect

from tests.browser.harness import run_cells

PUZZLE = 'cc.LonelyDungeon().position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")'


def test_charts_show_offline_and_the_explorer_opens_by_click_and_key(open_page, lab):
    page = open_page(height=2400)
    cells = "cc.plot(state.odds.damage_left())", "cc.tree(state, 1)", "cc.explore(state, 'win')"
    run_cells(page, lab, f"state = {PUZZLE}", *cells)
    explorer = page.locator(".cc-explorer")
    explorer.get_by_role("button", name="take 4o").click()
    explorer.get_by_role("button", name="draw 10c").press("Enter")
    expect(explorer).to_contain_text("Start → take 4o → draw 10c: 1809/4096")
    expect(explorer.get_by_alt_text("Table: 12e 3c 10c 2b")).to_be_visible()
    expect(page.locator(".vega-embed .marks")).to_have_count(2)
