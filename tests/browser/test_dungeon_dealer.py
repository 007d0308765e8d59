"""Dungeon Dealer in a real JupyterLab."""

from playwright.sync_api import expect

import cardcrawl as cc
from tests.browser.harness import TablePage, run_cells, run_python


def test_two_people_and_a_bot_play_a_whole_level_by_clicks(open_page, lab):
    page = open_page(width=1700)
    run_cells(page, lab, "table = cc.play()\ntable")
    table = TablePage(page)
    table.button("Play Dungeon Dealer").click()
    expect(table.root.locator(".cc-heading")).to_contain_text("Dungeon Dealer")
    table.button("New game").click()
    for label, choice in ("Players", "3"), ("Levels", "1"), ("Seat 1", "human"):
        table.root.get_by_label(label).select_option(choice)
    table.root.get_by_label("Seat 2").select_option("greedy bot")
    table.root.get_by_label("Name 1").fill("<i>Bo</i>")
    table.root.get_by_label("Seed").fill("4")
    table.button("Start").click()

    rules = cc.DungeonDealer(players=3, levels=1, names=["", "<i>Bo</i>", ""])
    game, holder = cc.Game(rules, 4, ["human", "human", "greedy"]), None
    while not game.state.is_over:
        view = game.state.view(game.state.to_act)
        if holder != view.seat:
            holder, name = view.seat, rules.seat_name(view.seat)
            expect(table.prompt).to_contain_text(f"Pass the screen to {name}.")
            table.click(f"I am {name}")
        table.shows(view)
        move = rules.bots["greedy"](view, None)
        table.click(rules.narrator.label(view, move))
        game.play(move)
    table.spot("Play again")
    expect(table.prompt).to_contain_text(f"with {max(game.state.scores)} XP.")
    assert run_python(page, "print(table.game.code())") == game.code()
