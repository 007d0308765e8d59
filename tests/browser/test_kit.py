"""The tutorial's game, at the kit's table in a real JupyterLab."""

from playwright.sync_api import expect

import cardcrawl as cc
from tests.browser.harness import TablePage, lab_command, run_cells, run_python
from tests.kit.games import tutorial_names, tutorial_source

Turncoats = tutorial_names()["Turncoats"]
RULES = Turncoats(life=1)


def test_a_game_is_played_to_its_end_by_mouse_and_keyboard(open_page, lab):
    page = open_page(width=1366, height=680)
    run_cells(page, lab, tutorial_source(), "cc.play(Turncoats(life=1), seed=4)")
    table, game = TablePage(page), cc.Game(RULES, 4)
    table.wait_until_painted()
    table.click("Burn a torch")
    game.play("burn a torch")
    while not game.state.is_over:
        table.shows(game.state)
        move = max(game.moves()[:9], key=lambda it: RULES.wound(it.args[0], it.args[2]))
        table.click(f"Pick {move.args[2].name}")
        table.spot(f"Fight {move.args[0].name}")
        page.keyboard.press(str(game.state.hall.index(move.args[0]) + 1))
        game.play(move)
    table.spot("Play again")
    expect(table.prompt).to_contain_text(f"Score: {game.state.scores[0]}.")


def test_real_cards_are_entered_by_touch_on_a_phone(open_page, lab):
    page = open_page(width=400, height=740, has_touch=True)
    run_cells(page, lab, tutorial_source(), "table = cc.play(Turncoats(), seed=cc.MANUAL)\ntable")
    lab_command(page, "application:toggle-left-area")
    table = TablePage(page)
    for label in "Draw 5 of clubs", "Show the hearts", "Draw King of hearts":
        table.tap(label)
    table.shows(Turncoats().start().apply("draw 5C").apply("draw KH"))
    assert run_python(page, "print(table.game.state.band)") == "(5C, KH)"
