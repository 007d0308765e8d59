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


def test_a_click_that_comes_just_too_late_to_skip_a_replay_plays_nothing(open_page, lab):
    page = open_page()
    start = 'cc.DungeonDealer().position(monster="9H", hands=["2C 3C 4C", "4D 5D", "6S 7S", "AD"])'
    run_cells(
        page, lab, f"table = cc.play({start}, seed=1, seats=['human'] + ['greedy'] * 3)\ntable"
    )
    table = TablePage(page)
    table.spot("Play 2 of clubs")
    # The page itself clicks, so that the click follows the replay's end however busy we are.
    table.canvas.evaluate(
        """(canvas) => {
          let hasSeenReplay = false;
          const watcher = new MutationObserver(() => {
            const { width, spots } = JSON.parse(canvas.dataset.board);
            const card = spots.find(([label]) => label.startsWith("Play 3"));
            hasSeenReplay ||= !card;
            if (!hasSeenReplay || !card) return;
            watcher.disconnect();
            const box = canvas.getBoundingClientRect(), unit = box.width / width;
            const [clientX, clientY] = [box.x + (card[1] + 9) * unit, box.y + (card[2] + 9) * unit];
            for (const type of ["mousemove", "mousedown"]) {
              canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
            }
          });
          watcher.observe(canvas, { attributeFilter: ["data-board"] });
        }"""
    )
    table.click("Play 2 of clubs")
    expect(table.status).to_contain_text("that click was not played")
    assert "play 3C" not in run_python(page, "print([str(it.step) for it in table.game.history])")
