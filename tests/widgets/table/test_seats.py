"""Bots and several people at one table: the replay, the curtain and the form."""

import asyncio

import ipywidgets as w

import cardcrawl as cc
from cardcrawl.core.wording import run_together
from cardcrawl.games.dungeon_dealer.words.narration import DealerNarrator
from cardcrawl.widgets.panels.option_fields import OptionFields
from cardcrawl.widgets.presenter import Presenter

RULES = cc.DungeonDealer(names=["Ada", "<b>Bo</b>", "", ""])
PUZZLE = RULES.position(monster="9H", hands=["2C 3C", "4D 5D", "6S 7S", "AD"])
AGAINST_BOTS = ["human", "greedy", "greedy", "greedy"]


def shown(table):
    return table.bridge.board["text"]


def test_bots_moves_are_shown_one_by_one_once_the_table_is_in_a_page(drive, monkeypatch):
    monkeypatch.setattr(DealerNarrator, "dwell", lambda self, event: 0.001)

    async def watch():
        table, seen = drive(PUZZLE, seed=1, seats=AGAINST_BOTS), []
        table.press("Play 2 of clubs")
        table.bridge.observe(lambda _: seen.append(shown(table)), "board")
        await asyncio.sleep(0.02)
        assert not seen and "[S] Skip ahead" in table.buttons
        table.appear()
        while "[S] Skip ahead" in table.buttons:
            await asyncio.sleep(0.01)
        assert seen == [str(record.after.view(0)) for record in table.table.game.history[1:]]

    asyncio.run(watch())


def test_a_click_during_a_replay_skips_it_and_plays_nothing(drive):
    async def skip():
        table = drive(PUZZLE, seed=1, seats=AGAINST_BOTS)
        table.press("Play 2 of clubs")
        game, steps = table.table.game, len(table.table.game.history)
        assert "Thief played" not in table.text
        table.keys("1")
        table.click(462, 430)  # where the 3 of clubs lies
        assert (len(game.history), shown(table)) == (steps, str(game.state.view(0)))
        assert "Thief played" in table.text

    asyncio.run(skip())


def test_a_lone_human_is_not_asked_to_pass_but_one_of_several_is():
    alone = cc.Game(PUZZLE, 1, ["greedy", "greedy", "greedy", "human"])
    assert alone.state.is_over and not alone.can_undo
    shared = cc.Game(PUZZLE, 1, ["greedy", "human", "greedy", "human"])
    assert shared.moves() == ("pass",)


def test_the_curtain_hides_every_hand_until_the_next_person_has_the_screen(drive):
    table = drive(PUZZLE, seed=1, seats=["human"] * 4)
    table.press("I am Ada", "Play 2 of clubs", "I am Cleric", "Pass")
    frames = table.record_frames()
    for tab in "Log", "Deck", "Odds":
        table.press(tab)
        table.keys("h", "1")
        everything = f"{table.text} {table.buttons} {table.bridge.board} {frames} {table.table!r}"
        assert not any(secret in everything for secret in ("of diamonds", "4D", "AD", "HP"))
    assert "Pass the screen to &lt;b&gt;Bo&lt;/b&gt;" in table.text
    assert "image/svg+xml" not in table.table._repr_mimebundle_()
    table.keys("Enter")
    assert "holds 4D 5D" in shown(table) and "3C" not in shown(table)
    table.keys("u")
    assert shown(table) == "Pass the screen to Cleric."


def test_the_new_game_panel_seats_people_and_bots_by_name_and_class(drive):
    table = drive("dungeon-dealer", seed=1)
    table.press("New game")
    table.field(w.Dropdown, "Players").value = 5
    table.field(w.Dropdown, "Seat 2").value = "human"
    table.field(w.Dropdown, "Class 4").value = "Thief"
    table.field(w.Checkbox, "Class and monster skills").value = True
    table.field(w.Text, "Name 2").value = "x" * 21
    table.press("Start")
    assert "at most 20" in table.text and table.table.game.rules.players == 4
    table.field(w.Text, "Name 2").value = "Cy"
    table.press("Start")
    classes = ["Warrior", "Wizard", "Thief", "Cleric", "Thief"]
    assert table.table.game.rules == cc.DungeonDealer(5, classes, 3, True, ["", "", "Cy", "", ""])
    assert table.table.game.seats == ("human", "expert", "human", "expert", "expert")


def test_real_cards_are_entered_from_a_grid(drive):
    table = drive(cc.DungeonDealer(players=2), seed=cc.MANUAL)
    table.press("Reveal 8 of clubs", "Deal Queen of hearts")
    assert [record.step for record in table.table.game.history] == ["reveal 8C", "deal QH"]
    assert "Deal Queen of hearts" not in table.buttons


def test_a_weapon_is_laid_by_a_button_and_then_a_card(drive):
    state = cc.DungeonDealer(2, skills=True).position(monster="9H", hands=["2C 5H", ""])
    table = drive(state, seed=1)
    table.keys("l", "2")
    assert "A weapon is a club" in table.text
    table.keys("1")
    assert str(table.table.game.state.weapons[0]) == "2C"


def test_whoever_comes_back_to_the_screen_hears_how_the_battle_ended(drive):
    rules = cc.DungeonDealer(players=3)
    state = rules.position(monster="2H", level=1, hands=["2D", "3D 4D 5S 6S 7S", ""])
    table = drive(state, seed=1, seats=["human", "greedy", "human"])
    table.press("I am Warrior", "Play 2 of diamonds")
    table.keys("c")
    assert "Wizard beat the Ghost and gained 2 XP!" in table.table._screen._status.value


def test_each_person_at_a_shared_screen_can_have_a_review(drive):
    state = cc.DungeonDealer(players=2).position(monster="AH", hands=["2C", "3D"])
    table = drive(state, seed=1, seats=["human", "human"])
    table.press("I am Warrior", "Play 2", "I am Wizard", "Pass", "Review the game")
    assert "Wizard&#x27;s game in review" in table.text and "you did not win" in table.text
    table.press("Review Warrior's game")
    assert "Warrior&#x27;s game in review" in table.text and "you won" in table.text


def test_a_hint_says_when_another_move_is_as_good(drive):
    table = drive(cc.DungeonDealer().position(monster="9H", hands=["2S 3D", "4D", "5S", ""]))
    table.keys("h")
    assert "Too close to call: Play 3 of diamonds." in table.text


def test_the_log_of_a_long_game_can_be_read_whole(drive):
    game = cc.Game(cc.DungeonDealer(5), 1, ["human"] + ["greedy"] * 4)
    while len(game.history) < 630:
        game.play(game.moves()[0])
    table = drive(game)
    assert "Battle 1:" not in table.text
    table.press("Show the earlier moves")
    assert "Battle 1:" in table.text
    while game.moves():
        game.play(game.moves()[0])
    assert all(f"Battle {n}:" in drive(game).text for n in (1, 15)) and "game.log" not in table.text


def test_the_news_of_a_long_watch_is_short_and_ends_as_the_log_does():
    game = cc.Game(cc.TesselateCrypt(players=2), 3, ["greedy", "greedy"])
    presenter, cut = Presenter(game), 0
    presenter._own_last_move = lambda: 0  # as for a player who is long dead
    for presenter._replayed in range(50, len(game.history), 7):
        news, story = presenter.news(), run_together(presenter._told(0))
        assert len(news) < 320
        assert story.endswith(news.rpartition("Just now: ")[2].removeprefix("… "))
        cut += news.startswith(("Earlier: ", "… "))
    assert cut > 10


def test_the_form_ticks_the_crypts_house_rule_for_a_new_party():
    fields = OptionFields(cc.Game(cc.TesselateCrypt(), 1))
    players = next(it for it in fields.widgets if getattr(it, "description", "") == "Players")
    for count, is_scaled in (3, True), (2, True), (1, False):
        players.value = count
        assert fields.rules().scale_horde == is_scaled
    assert not OptionFields(cc.Game(cc.TesselateCrypt(players=2), 1)).rules().scale_horde


def test_a_person_is_offered_the_decision_that_a_bot_would_make_for_the_party(drive):
    rooms = {"gate": "JC", "b1": "AS"}
    stairs = cc.TesselateCrypt(players=2).position(
        rooms=rooms, here="b1", beaten=["b1"], loot=["Tessellated Key"]
    )
    table = drive(stairs, seed=1, seats=["expert", "human"])
    table.keys("l")
    assert table.table.game.state.winners == (0, 1)


def test_the_crypts_form_offers_a_switch_only_where_it_matters(drive):
    def switches(ui):
        return {it.description.split()[0]: it.value for it in ui.find(w.Checkbox)}

    ui = drive("tesselate-crypt", seed=1)
    ui.press("New game")
    assert switches(ui).keys() == {"Stop", "I"}
    ui.field(w.Dropdown, "Players").value = 2
    assert switches(ui)["House"] is True
    old = drive(cc.TesselateCrypt(old_rulings=True), seed=1)
    old.press("New game")
    assert switches(old)["Old"] is True
