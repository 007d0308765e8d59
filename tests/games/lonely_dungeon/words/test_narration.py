"""The log, the text of a state and the Odds tab."""

import cardcrawl as cc

RULES = cc.LonelyDungeon()
position = RULES.position


def test_the_log_is_plain_sentences():
    start = position(life=9, table="11c 2c J 1e", hand="3o", top="5o 7b 8b")
    game = cc.Game(start, seed=cc.MANUAL)
    for step in "fight 11c", "roll 4", "buy 2c with 3o", "gaze", "bottom 8b":
        game.play(step)
    assert game.log() == [
        "You fight the Witch (11 of cups).",
        "You roll 4 and lose 7, then heal 11: life 13. As foreseen, you draw the 5 of coins.",
        "You pay the 3 of coins for the 2 of cups and heal 2: life 15. "
        "As foreseen, you draw the Troll (7 of clubs).",
        "You gaze into the crystal ball. It shows the Troll (8 of clubs).",
        "You put the Troll (8 of clubs) on the bottom of the deck. "
        "As foreseen, you draw the Troll (8 of clubs).",
    ]


def test_a_state_is_text_in_a_terminal():
    assert repr(position(life=5, table="12e 3c 4o 2b", hand="1o", top="9e", deck="10c")) == (
        "Life 5/20, score 43, 4 monsters left, d8\n"
        "Table: 12e 3c 4o 2b\n"
        "Hand:  1o\n"
        "Deck:  2 cards, top 9e"
    )


def test_the_odds_panel_gives_exact_figures():
    state = position(life=5, table="12e 3c 4o 2b", deck="9e 10c 1o")
    fights, draw, _ = RULES.narrator.odds(state.view(0))
    assert fights.rows == [("12 of swords", "7.5", "87.5%"), ("2 of clubs", "0.125", "0%")]
    assert [row[1:] for row in draw.rows] == [("1/3", "≈33.3%")] * 3
