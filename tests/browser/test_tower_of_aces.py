"""Tower of Aces in a real JupyterLab."""

from playwright.sync_api import expect

import cardcrawl as cc
from tests.browser.harness import TablePage, lab_command, run_cells, run_python

SEED = 29


def follow(table, game, move, click):
    """Play a move on the table and on a twin game, and see that they agree."""
    click(game.rules.narrator.label(game.state.view(0), game.state.check(move)))
    game.play(move)
    table.shows(game.state)


def test_a_tower_and_a_fight_by_clicks(open_page, lab):
    page = open_page(width=1700)
    run_cells(page, lab, f'table = cc.play("tower-of-aces", seed={SEED})\ntable')
    table, game = TablePage(page), cc.Game(cc.TowerOfAces(), SEED)
    table.shows(game.state)
    table.button("Hint").click()
    expect(table.status).to_contain_text("Hint: ")
    expect(table.panel).to_contain_text("A face-down room")
    while game.state.tower == 1:
        follow(table, game, game.rules.bots["greedy"](game.state.view(0), None), table.click)
    assert {"peek", "charge", "attack", "take"} <= {it.step.verb for it in game.history}
    assert run_python(page, "print(table.game.code())") == game.code()


def test_real_cards_by_touch_on_a_phone(open_page, lab):
    page = open_page(width=400, height=900, has_touch=True)
    start = 'cc.TowerOfAces().position(items="AS AH AD JS")'
    run_cells(page, lab, f"cc.play({start}, seed=cc.MANUAL)")
    lab_command(page, "application:toggle-left-area")  # the file list would fill the screen
    table, game = TablePage(page), cc.Game(eval(start), cc.MANUAL)
    expect(table.canvas).to_contain_class("cc-for-narrow")
    first_taps = {"peek d1": "Look at d1", "reveal AC": "Show the clubs"}
    for move in "roll 4", "peek d1", "reveal AC", "roll 1", "jack d1":
        if move in first_taps:
            table.tap(first_taps[move])
        follow(table, game, move, table.tap)
    expect(table.prompt).to_contain_text("Victory!")
