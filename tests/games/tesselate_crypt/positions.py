"""Positions made of invented cards, and a way to play them on."""

from collections import Counter

import cardcrawl as cc
from cardcrawl.games.tesselate_crypt.rules.state import board_of
from cardcrawl.magic import Deck, make_card
from tests.magic.duel import LAND, creature, spell

KEY, COALS = "Tessellated Key", "Jar of Angry Coals"
BONES = make_card("Bones", "", "Token black Creature — Skeleton", "", "1/1")
MOAN = spell("Each opponent loses 1 life.", kind="Sorcery", name="Moan")
OX = creature("2/3")


def deck(name, cards):
    return Deck(name, tuple(Counter(cards).items()))


def crypt(hand=(), field=(), horde=(), horde_top=(), lands=0, players=1, ally=(), **position):
    """Libraries hold only lands, so that draws pass by themselves. `ally` is player 2's field."""
    field = [*field, *[LAND] * lands]
    monsters = [*horde, *horde_top, MOAN, MOAN]
    others = sum("token" not in card.traits for card in monsters)
    monsters += [BONES] * max(0, others * 3 // 2 - (len(monsters) - others))
    monsters += [MOAN] * max(0, (len(monsters) - others) // 2 - others)
    zones = [(hand, field), ((), ally), ((), ()), ((), ())][:players]
    decks = [deck("Mine", [*held, *played, *[LAND] * 12]) for held, played in zones]
    kind = position.pop("rules", cc.TesselateCrypt)
    return kind(decks=decks, horde=deck("Theirs", monsters)).position(
        hand=[names(held) for held, _ in zones],
        battlefield=[names(played) for _, played in zones],
        horde=names(horde),
        horde_top=names(horde_top),
        **position,
    )


def names(cards):
    return [card.name for card in cards]


def play(state, *steps):
    for step in steps:
        state = state.apply(step)
    return state


def until(state, verb):
    """Decline everything until a move or outcome with this verb is on offer."""
    while not any(step.verb == verb for step in state.steps()):
        state = state.apply("done")
    return state


def sizes(state):
    """Each creature in play, by name."""
    board = board_of(state)
    creatures = (it for it in board.permanents.values() if it.card.is_creature)
    return {it.card.name: board.look(it)[:2] for it in creatures}


def monster(size, text="", name="Ghoul"):
    return creature(size, text, name, kind="Zombie")
