"""Every attack says why it hits or misses: on its button and in the log."""

import pytest

import cardcrawl as cc

PLAIN, SKILLED = cc.DungeonDealer(players=2), cc.DungeonDealer(players=2, skills=True)


def told(start, *steps):
    """The last step's label, and its line in the log."""
    game = cc.Game(start, cc.MANUAL, ["human", "human"])
    for step in steps:
        view = game.state.view(game.state.to_act)
        label = game.rules.narrator.label(view, game.state.check(step))
        game.play(step)
    return label, game.log()[-1]


@pytest.mark.parametrize(
    ("monster", "hp", "card", "said"),
    [
        ("8H", 8, "2C", "a hit: the Warrior's own suit"),
        ("8H", 8, "KS", "a miss: not a club or a heart"),
        ("8C", 8, "KS", "a miss: not a club"),
        ("8H", 8, "7H", "a miss: below its 8 HP"),
        ("8H", 7, "7H", "a hit: at least its 7 HP"),
        ("8H", 2, "AH", "a miss: an Ace beats only a face"),
        ("KH", 11, "AH", "a hit: an Ace beats a face"),
        ("8H", 8, "JH", "a hit: a face beats a number"),
        ("AH", 1, "KH", "a miss: a face never beats an Ace"),
        ("QH", 11, "JH", "a miss: it must outrank an unwounded face"),
        ("QH", 11, "KH", "a hit: it outranks the monster"),
        ("QH", 10, "JH", "a hit: a face beats a wounded face"),
    ],
)
def test_a_card_gives_its_reason(monster, hp, card, said):
    start = PLAIN.position(monster=monster, hp=hp, hands=[f"{card} 3D", "2D"])
    label, line = told(start, f"play {card}")
    assert label.endswith(": {} ({})".format(*said.split(": "))) and line.endswith(f", {said}.")


@pytest.mark.parametrize(
    ("monster", "steps", "said"),
    [
        ("9H", "lay 3C, play 6H", "a hit: 9 with the weapon, at least its 9 HP"),
        ("10H", "lay 3C, play 6H", "a miss: 9 with the weapon, below its 10 HP"),
        ("9S", "play 3C", "a miss: only spades count against a trap"),
        ("9D", "play 3C, save 2D", "saved with the 2 of diamonds, as a Barrier"),
    ],
)
def test_a_skill_is_named_as_the_reason(monster, steps, said):
    start = SKILLED.position(monster=monster, hands=["3C 6H 3D", "2D"])
    assert said in told(start, *steps.split(", "))[1]
