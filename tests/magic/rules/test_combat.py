"""How an attacker shares out its damage."""

import pytest

from cardcrawl.magic.rules.combat import Strike, attack
from tests.magic.duel import Duel, creature


def fight(attacker, blockers):
    """The duel after Ox has struck. `blockers` gives each one's toughness and marked damage."""
    walls = [creature(f"0/{toughness}", name=name) for name, (toughness, _) in blockers.items()]
    duel = Duel([attacker], walls)
    ox = duel.find("Ox")
    attack(duel.board, ox)
    duel.board.update(ox.id, blocked=True)
    for name, (_, damage) in blockers.items():
        duel.board.update(duel.find(name).id, foe=ox.id, damage=damage)
    return duel.run(Strike())


@pytest.mark.parametrize(
    ("text", "marked", "life"),
    [("Trample", 0, 19), ("Trample", 3, 16), ("Trample, deathtouch", 0, 16), ("", 3, 20)],
)
def test_what_tramples_over_is_what_a_kill_does_not_need(text, marked, life):
    duel = fight(creature("5/5", text), {"Wall": (4, marked)})
    assert not duel.find("Wall") and duel.lives == (20, life)


def test_marked_damage_lets_one_blow_kill_two():
    duel = fight(creature("3/3"), {"Wall": (4, 3), "Gate": (3, 0), "Door": (5, 3)})
    assert not duel.find("Wall") and not duel.find("Door") and duel.find("Gate").damage == 0
