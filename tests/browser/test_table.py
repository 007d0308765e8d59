"""The table in a real JupyterLab, by real clicks, taps and keys."""

import json
from pathlib import Path

from playwright.sync_api import expect

import cardcrawl as cc
from tests.browser.harness import (
    TablePage,
    lab_command,
    open_notebook,
    run_cells,
    run_python,
)

PINS = json.loads((Path(__file__).parents[1] / "fixtures" / "playthroughs.json").read_text())
SEVEN = 'table = cc.play("lonely-dungeon", seed=7)\ntable'


def follow(table, game, move, click=None):
    """Play a move on the table and on a twin game, and see that they agree."""
    table.play(game.state.check(move), click)
    game.play(move)
    table.shows(game.state)


def test_a_newcomer_presses_one_key_and_wins_a_whole_game_by_clicking(open_page, lab):
    page = open_page(height=900)
    open_notebook(page, f"{lab.url}/?token={lab.token}")
    page.locator(".jp-Notebook .jp-Cell.jp-mod-active").wait_for()
    page.keyboard.press("Shift+Enter")
    table = TablePage(page)
    table.wait_until_painted()
    expect(table.canvas).to_be_in_viewport(ratio=0.85)

    win = next(pin for pin in PINS if pin["ending"] == "victory")
    table.button("New game").click()
    table.root.get_by_label("Seed").fill(str(win["seed"]))
    table.button("Start").click()
    game, steps = cc.Game(cc.LonelyDungeon(), win["seed"]), win["steps"].split(", ")
    table.shows(game.state)
    while not game.state.is_over:
        follow(table, game, steps[len(game.history)])
    expect(table.prompt).to_contain_text("Victory!")
    assert run_python(page, "print(table.game.code())") == game.code()

    table.click("Review the game")
    expect(table.root.locator(".cc-review img")).to_be_in_viewport(timeout=90_000)


def test_keys_double_clicks_and_scrolling(open_page, lab):
    page = open_page(height=640, device_scale_factor=2)
    run_cells(page, lab, SEVEN, "print('\\n' * 60)")
    table, game = TablePage(page), cc.Game(cc.LonelyDungeon(), seed=7)
    table.canvas.scroll_into_view_if_needed()
    table.wait_until_painted()
    assert table.canvas.evaluate("it => it.width >= it.clientWidth * devicePixelRatio")

    table.canvas.dblclick(position=table.spot("Fight 3 of clubs"))
    game.play("fight 3b")
    table.shows(game.state)
    page.keyboard.press("1")
    game.play("take 2o")
    table.shows(game.state)

    # After a button, keys must reach the table: to JupyterLab, `b` means a new cell.
    cells = "jupyterapp.shell.currentWidget.model.cells.length"
    count = page.evaluate(cells)
    table.button("Undo").click()
    table.shows(game.history[-2].before)  # or the wait for the redo could pass before the undo
    for key in "b", "r":
        page.keyboard.press(key)
    table.shows(game.state)
    for key in "ArrowRight", "ArrowRight", "Tab", "Tab":  # past "Start as someone else"
        page.keyboard.press(key)
    expect(table.root.locator(".cc-moves button").first).to_be_focused()
    page.keyboard.press("Enter")
    game.play(game.moves()[0])
    table.shows(game.state)
    assert page.evaluate(cells) == count

    # The wheel scrolls the page, and a click on a half-hidden canvas hits the right card.
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
    table.canvas.hover()
    page.mouse.wheel(0, table.canvas.bounding_box()["y"] - 10)
    page.wait_for_function(
        "it => it.getBoundingClientRect().y < 15", arg=table.canvas.element_handle()
    )
    box, spot = table.canvas.bounding_box(), table.spot("Fight 6 of clubs")
    page.mouse.click(box["x"] + spot["x"], box["y"] + spot["y"])
    game.play("fight 6b")
    table.shows(game.state)
    assert abs(table.canvas.bounding_box()["y"] - box["y"]) < 3


def test_keys_stay_with_the_table_and_enter_sends_a_form(open_page, lab):
    page = open_page()
    run_cells(page, lab, SEVEN)
    table, game = TablePage(page), cc.Game(cc.LonelyDungeon(), seed=7)
    cells = "[...jupyterapp.shell.currentWidget.model.cells].map((cell) => cell.type)"
    before = page.evaluate(cells)
    follow(table, game, "fight 3b")
    table.prompt.click()
    page.keyboard.press("u")
    table.shows(game.history[3].after)
    table.button("Redo").focus()
    page.keyboard.press("Enter")
    table.shows(game.state)
    expect(table.button("Redo")).to_be_disabled()
    expect(table.button("Redo")).to_be_focused()

    table.button("New game").click()
    table.root.get_by_label("real cards").focus()
    for key in "r", "b":
        page.keyboard.press(key)
    table.root.get_by_label("Seed").fill("11")
    page.keyboard.press("Enter")
    table.shows(cc.Game(cc.LonelyDungeon(), seed=11).state)
    assert page.evaluate(cells) == before


def test_steady_clicking_on_one_spot_is_not_one_long_double_click(open_page, lab):
    page = open_page()
    run_cells(page, lab, SEVEN)
    table = TablePage(page)
    table.canvas.hover(position=table.spot("Fight 3 of clubs"))
    for count in 1, 2:  # a browser counts on for as long as the clicks keep coming
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(table.root.locator(".cc-entry")).to_have_count(count + 1)
        page.wait_for_timeout(520)


def test_two_tables_keep_apart_and_survive_a_reload(open_page, lab):
    page = open_page(height=1900, reduced_motion="no-preference")
    run_cells(page, lab, SEVEN, "other = cc.play(cc.LonelyDungeon(die=6), seed=1)\nother")
    one, two = cc.Game(cc.LonelyDungeon(), seed=7), cc.Game(cc.LonelyDungeon(die=6), seed=1)
    follow(TablePage(page, 0), one, "fight 3b")
    TablePage(page, 1).shows(two.state)
    run_python(page, "for _ in range(3): other.game.play(other.game.moves()[0])")
    for _ in range(3):
        two.play(two.moves()[0])
    TablePage(page, 1).shows(two.state)

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    for number, game in enumerate([one, two]):
        table = TablePage(page, number)
        table.wait_until_painted()
        follow(table, game, game.moves()[0])


def test_touch_at_400_pixels_in_the_dark_theme(open_page, lab):
    page = open_page(width=400, height=850, has_touch=True, is_mobile=True, device_scale_factor=2)
    puzzle = 'cc.LonelyDungeon().position(life=9, table="J 3c 4o 9e", hand="1o 2o", deck="1b 2b")'
    run_cells(page, lab, f"cc.play({puzzle}, seed=1)")
    lab_command(page, "application:toggle-left-area")  # the file list would fill the screen
    lab_command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    table, game = TablePage(page), cc.Game(eval(puzzle), seed=1)
    page.wait_for_function(
        "JSON.parse(document.querySelector('.cc-canvas').dataset.board).width < 400"
    )
    assert table.root.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert table.prompt.evaluate("it => getComputedStyle(it).color") == "rgb(255, 255, 255)"
    for move in "gaze", "bottom 1b", "top 2b", "buy 3c with 1o 2o", "take 4o", "fight 2b":
        follow(table, game, move, table.tap)


def test_saves_and_codes_go_out_and_come_back(open_page, lab, tmp_path):
    page = open_page(width=1700, permissions=["clipboard-read", "clipboard-write"])
    run_cells(page, lab, SEVEN)
    table, game = TablePage(page), cc.Game(cc.LonelyDungeon(), seed=7)
    follow(table, game, "fight 3b")
    saved = game.state
    table.button("Save").click()
    with page.expect_download() as download:
        table.button("Download a save").click()
    download.value.save_as(tmp_path / "run.json")
    assert cc.load(tmp_path / "run.json").history == game.history
    table.button("Copy the code").click()
    expect(table.root.locator("[data-copied]")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == game.code()

    def upload(name):
        with page.expect_file_chooser() as chooser:
            table.button("Upload a save").click()
        chooser.value.set_files(tmp_path / name)

    follow(table, game, "take 2o")
    (tmp_path / "huge.json").write_bytes(b"{" * 20_000_000)
    upload("huge.json")
    expect(table.panel).to_contain_text("larger than the limit")
    table.shows(game.state)
    upload("run.json")
    table.shows(saved)

    table.button("Save").click()
    table.root.get_by_placeholder("paste a code").fill(game.code()[:60] + "\n " + game.code()[60:])
    table.button("Load the code").click()
    table.shows(game.state)


def test_a_hint_and_a_puzzle_say_why_and_a_second_tab_knows_what_was_solved(open_page, lab):
    page, (first, second, *_) = open_page(), cc.puzzles("lonely-dungeon")
    run_cells(page, lab, "table = cc.play()\ntable")
    table = TablePage(page)
    table.button("Hint").click()
    table.button("Why?").first.press("Enter")
    expect(table.root.locator(".cc-why")).to_be_in_viewport()

    table.button("Puzzles").click()
    table.shows(first.state)
    table.play(first.best)
    expect(table.root).to_contain_text("✓ Right")
    expect(table.root.locator(".cc-why")).to_be_visible()

    table.button("Today's deal").click()
    expect(table.root).to_contain_text("the deal of")
    run_python(page, "while moves := table.game.moves(): table.game.play(moves[0])\nprint()")
    table.button("Copy this line").click()
    expect(table.root.locator(".cc-aside")).to_contain_text("cardcrawl, The Lonely Dungeon")
    page.set_viewport_size({"width": 1366, "height": 680})
    table.button("Record").click()
    table.button("Review").click()
    expect(table.root.get_by_text("game in review")).to_be_in_viewport(timeout=90_000)

    run_cells(other := open_page(), lab, "cc.play()")
    TablePage(other).button("Puzzles").click()
    TablePage(other).shows(second.state)
