import random

import cardcrawl as cc
from cardcrawl.art.scene import Stage
from cardcrawl.art.shapes import Group
from cardcrawl.core.cards import spaced
from cardcrawl.core.history import Event
from cardcrawl.kit.french import DECK

RULES = cc.TowerOfAces()


def at(rules=RULES, **keywords):
    """Base attack 3, 100 LP and a charge of 5, unless the keywords say otherwise."""
    return rules.position(**{"life": 100, "roll": 2, **keywords})


def facing(card, rules=RULES, **keywords):
    """With this card face up in a1."""
    return at(rules, rooms={"a1": card}, **keywords)


def play(state, steps):
    for step in steps.split(", "):
        state = state.apply(step)
    return state


def lives(state):
    return {enemy.card.text: enemy.life for enemy in state.enemies}


def items(state):
    return spaced(state.items)


def is_cleared(state):
    """Whether the next exploring turn is about to be rolled for."""
    return "next charge" in RULES.narrator.prompt(state.view(0))


def has_left(state):
    """Whether the tower has ended, and the LP roll is due."""
    return "more LP" in RULES.narrator.prompt(state.view(0))


def all_but(named, count):
    """Some cards that are not named and not Aces, to use up the deck."""
    return [card for card in DECK if card.text not in named.split() and card.rank > 1][:count]


def walk(state, seed, player=None, most=5000):
    """Each (before, step, after) of a game, by default with random moves."""
    rng = random.Random(seed)
    for _ in range(most):
        if state.is_over:
            return
        if state.to_act == cc.CHANCE:
            step = state.outcome(rng.getrandbits(53))
        else:
            step = player(state, rng) if player else rng.choice(state.moves())
        before, state = state, state.after(step)
        yield before, step, state


def told(state, step):
    """The log's sentences for one step."""
    return state.rules.narrator.tell(
        Event(state.view(0), state.check(step), state.apply(step).view(0))
    )


def words(shapes):
    found = (
        words(it.shapes) if isinstance(it, Group) else getattr(it, "text", "") for it in shapes
    )
    return " ".join(filter(None, found))


def shown(state, **stage):
    """All the text on the table."""
    return words(state.rules.scene(state.view(0), Stage(live=True, **stage)).shapes())
