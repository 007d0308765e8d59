"""The moves and outcomes: for each, when it is legal, why it is refused, and what it does."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, Final, TypeVar

from cardcrawl.core.cards import ORDER
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import listed
from cardcrawl.kit import Card, Outcome, Pile, without
from cardcrawl.kit.spanish import COINS, JOKER

from .cards import EMPTY_TABLE, GAZE_SIZE, HEALERS, MONEY, MONSTERS, POTIONS, Cards, Slots, worth
from .phases import CoinClaim, Ending, Fight, Gaze, Refill, Turn
from .situation import Situation

S = TypeVar("S", bound=Situation)
GAZE: Final = Move("gaze")
_TURN, _REFILL = Turn(), Refill()


@cache
def card_move(verb: str, card: Card) -> Move:
    """`fight`, `take`, `discard`, `top`, `bottom` or `draw`, with its card."""
    return Outcome("deck", verb, card) if verb == "draw" else Move(verb, card)


# What can be done now. Refusals spell cards out, since `c` means clubs in other games.


def legal(state: Situation) -> tuple[Move, ...]:
    # The order is the random bot's, so the compiled kernel must keep the same one.
    match state.phase:
        case Turn():
            moves: list[Move] = []
            priced, can_gaze = [], False
            for card in state.slots:
                if card in MONSTERS:
                    moves.append(card_move("fight", card))
                elif card in MONEY:
                    moves += card_move("take", card), card_move("discard", card)
                elif card in POTIONS:
                    priced.append((card, state.rules.prices[card]))
                elif card:
                    can_gaze = True
            if can_gaze:
                moves.append(GAZE)
            if priced and state.hand:
                moves += purchases(tuple(sorted(priced)), state.hand)
            return tuple(moves)
        case CoinClaim(coin):
            return card_move("take", coin), card_move("discard", coin)
        case Gaze(cards, to_reveal=0):
            distinct = dict.fromkeys(cards)
            return tuple(card_move(end, card) for card in distinct for end in ("top", "bottom"))
    return ()


def why_not(state: Situation, step: Move) -> str:
    """What must come first, or else the step's own refusal."""
    match state.phase:
        case Fight(monster) if step.verb != "roll":
            return f"The fight with the {monster.name} needs its roll first, such as 'roll 1'."
        case Refill() | Gaze() if state.to_act == CHANCE and step.verb != "draw":
            return f"A card must be drawn first, such as '{state.steps()[0]}'."
        case CoinClaim(coin):
            return f"First take or discard the {coin.name}, which you have just beaten."
        case Gaze(cards, to_reveal=0) if step.verb not in ("top", "bottom"):
            return f"First put {_the(cards)} on the top or the bottom of the deck."
    return (
        VERBS[step.verb][0](state, step) if step.verb in VERBS else Situation.why_not(state, step)
    )


# fight, and its roll; take and discard


def _why_not_card(state: Situation, step: Move) -> str:
    card = step.args[0]
    if card not in state.table:
        return f"The {card.name} is not on the table, which has {_the(state.table)}."
    kind = "a crystal ball, to gaze into" if card == JOKER else "a potion, to buy"
    if card in MONSTERS or card in MONEY:
        kind = "money, to take or discard" if card in MONEY else "a monster, to fight"
    return f"You cannot {step.verb} the {card.name}: it is {kind}."


def _fight(state: S, step: Move) -> S:
    fight = Fight(step.args[0])
    return state.becomes(state.life, state.slots, state.hand, state.deck, state.score_pile, fight)


def _why_not_roll(state: Situation, step: Move) -> str:
    if isinstance(state.phase, Fight):
        return f"A d{state.rules.die} shows 1 to {state.rules.die}, not {step.args[0]}."
    return "There is nothing to roll now: it is your move."


def _roll(state: S, step: Move) -> S:
    assert isinstance(state.phase, Fight)
    rules, monster, deck = state.rules, state.phase.monster, state.deck
    life = min(rules.life, state.life - rules.damages[monster][step.args[0] - 1])
    if life <= 0:
        pile = _with(state.score_pile, (*state.hand, monster))
        dead = state.becomes(0, _swapped(state.slots, monster, None), (), deck, pile, Ending.DEATH)
        return replace(dead, killer=monster)
    if monster in HEALERS:
        life = min(rules.life, life + rules.heals[monster])
    if MONSTERS.isdisjoint(deck) and state.monsters_left == 1:
        pile = _with(state.score_pile, (*state.table, *state.hand, *deck))
        return state.becomes(life, EMPTY_TABLE, (), Pile(), pile, Ending.VICTORY)
    if monster.suit == COINS:
        claim = CoinClaim(monster)
        return state.becomes(life, state.slots, state.hand, deck, state.score_pile, claim)
    return _end_turn(state, (monster,), life, state.hand, scored=(monster,))


def _take(state: S, step: Move) -> S:
    return _end_turn(state, step.args, state.life, _with(state.hand, step.args), scored=())


def _discard(state: S, step: Move) -> S:
    return _end_turn(state, step.args, state.life, state.hand, scored=step.args)


# buy


def buy(potions: Iterable[Card], coins: Iterable[Card]) -> Move:
    return Move("buy", *sorted(potions, key=ORDER), "with", *sorted(coins, key=ORDER))


def basket(purchase: Move) -> tuple[Cards, Cards]:
    """The potions and the coins of a `buy` move."""
    split = purchase.args.index("with")
    return purchase.args[:split], purchase.args[split + 1 :]


@lru_cache(maxsize=4096)
def purchases(priced: tuple[tuple[Card, int], ...], hand: Cards) -> tuple[Move, ...]:
    """One coin buys one or more potions, or several coins buy one. Both inputs are sorted."""
    prices = dict(priced)
    with_one_coin = [
        buy(chosen, [coin])
        for count in range(1, len(prices) + 1)
        for chosen in combinations(prices, count)
        for coin in hand
        if coin.rank >= sum(map(prices.__getitem__, chosen))
    ]
    with_several = [
        buy([potion], coins)
        for potion, price in priced
        for coins in _payments(price, tuple(coin for coin in hand if coin.rank < price))
    ]
    return (*with_one_coin, *with_several)


def _payments(price: int, coins: Cards) -> Iterator[Cards]:
    """Sets of coins that cover the price with none spare: the smallest coin tips the balance."""
    for at, largest in enumerate(coins):
        if largest.rank >= price:
            yield (largest,)
        else:
            for smaller in _payments(price - largest.rank, coins[:at]):
                yield (*smaller, largest)


def _why_not_buy(state: Situation, step: Move) -> str:
    potions, coins = basket(step)
    for card in potions + coins:
        if (potions + coins).count(card) > 1:
            return f"The {card.name} is named twice."
    for potion in potions:
        if potion not in POTIONS.intersection(state.table):
            return _why_not_card(state, Move("buy", potion))
    for coin in coins:
        if coin not in state.hand:
            return f"You pay with coins from your hand, and the {coin.name} is not in it."
    if len(potions) > 1 and len(coins) > 1:
        return (
            "One coin may buy several potions, or several coins one, but not several for several."
        )
    price, paid = state.rules.total_price(potions), worth(coins)
    if paid < price:
        return f"The price of {_the(potions)} is {price}, and you offer only {paid}."
    return f"The {coins[0].name} is spare: the price of {price} is covered without it."


def _buy(state: S, step: Move) -> S:
    potions, coins = basket(step)
    life = state.life + state.gain(state.rules.total_healing(potions))
    hand = tuple(coin for coin in state.hand if coin not in coins)
    return _end_turn(state, potions, life, hand, scored=potions + coins)


# gaze, and then top or bottom


def _why_not_gaze(state: Situation, step: Move) -> str:
    return "There is no crystal ball (joker) on the table."


def _gaze(state: S, step: Move) -> S:
    slots, pile = _swapped(state.slots, JOKER, None), (JOKER, *state.score_pile)
    gazing = state.becomes(state.life, slots, state.hand, state.deck, pile, state.phase)
    return _keep_gazing(gazing, state.deck, (), min(GAZE_SIZE, len(state.deck)))


def _why_not_place(state: Situation, step: Move) -> str:
    if state.vision:
        return f"The {step.args[0].name} is not in the crystal ball: it has {_the(state.vision)}."
    return "Cards are placed only while you gaze into the crystal ball."


def _place(state: S, step: Move) -> S:
    assert isinstance(state.phase, Gaze)
    card, on_top = step.args[0], state.phase.on_top
    rest = without(state.phase.cards, card)
    if step.verb == "top":
        return _keep_gazing(state, state.deck.put_on_top(card, on_top), rest, 0, on_top + 1)
    return _keep_gazing(state, state.deck.put_at_bottom(card), rest, 0, on_top)


def _keep_gazing(state: S, deck: Pile, cards: Cards, to_reveal: int, on_top: int = 0) -> S:
    while to_reveal and (card := deck.known_next):
        cards, to_reveal, deck = (*cards, card), to_reveal - 1, deck.draw(card)
    places = state.life, state.slots, state.hand, deck, state.score_pile
    if cards or to_reveal:
        return state.becomes(*places, Gaze(cards, to_reveal, on_top))
    return refilled(state, *places)


# draw, and the end of a turn


def _why_not_draw(state: Situation, step: Move) -> str:
    if state.to_act == CHANCE:
        return f"The {step.args[0].name} is not among the unseen cards of the deck."
    return "There is nothing to draw now: it is your move."


def _draw(state: S, step: Move) -> S:
    card, phase, unseen = step.args[0], state.phase, state.deck.middle
    at = bisect(unseen, card.order, key=ORDER)  # quicker than comparing card after card
    rest = unseen[: at - 1] + unseen[at:] if unseen[at - 1] is card else without(unseen, card)
    deck = Pile((), rest, state.deck.bottom)
    if isinstance(phase, Gaze):
        return _keep_gazing(state, deck, (*phase.cards, card), phase.to_reveal - 1)
    slots = _swapped(state.slots, None, card)
    return refilled(state, state.life, slots, state.hand, deck, state.score_pile)


def _end_turn(state: S, off_table: Cards, life: int, hand: Cards, scored: Cards) -> S:
    slots = state.slots
    for card in off_table:
        slots = _swapped(slots, card, None)
    return refilled(state, life, slots, hand, state.deck, _with(state.score_pile, scored))


def refilled(state: S, life: int, slots: Slots, hand: Cards, deck: Pile, pile: Cards) -> S:
    """Draw until four cards lie face up or the deck is empty, stopping where chance must act.

    A card whose place is known uses no luck, so a seed's order of cards survives a gaze.
    """
    while not all(slots):
        if card := deck.known_next:
            slots, deck = _swapped(slots, None, card), deck.draw(card)
        elif deck.middle:
            return state.becomes(life, slots, hand, deck, pile, _REFILL)
        else:
            break
    if POTIONS.issuperset(slots) and worth(hand) < min(state.rules.prices[c] for c in slots if c):
        return state.becomes(life, slots, (), deck, _with(pile, hand), Ending.TRAPPED)
    return state.becomes(life, slots, hand, deck, pile, _TURN)


def _swapped(slots: Slots, old: Card | None, new: Card | None) -> Slots:
    cards = list(slots)
    cards[slots.index(old)] = new
    return tuple(cards)


def _with(cards: Cards, more: Cards) -> Cards:
    """Sorted cards, with more in their places."""
    for card in more:
        at = bisect(cards, card.order, key=ORDER)
        cards = cards[:at] + (card,) + cards[at:]  # noqa: RUF005 (quicker than unpacking)
    return cards


def _the(cards: Cards) -> str:
    return listed(f"the {card.name}" for card in cards)


# Each verb's refusal and effect.
VERBS: Final[dict[str, tuple[Callable[[Situation, Move], str], Callable[[Any, Move], Any]]]] = {
    "fight": (_why_not_card, _fight),
    "roll": (_why_not_roll, _roll),
    "take": (_why_not_card, _take),
    "discard": (_why_not_card, _discard),
    "buy": (_why_not_buy, _buy),
    "gaze": (_why_not_gaze, _gaze),
    "top": (_why_not_place, _place),
    "bottom": (_why_not_place, _place),
    "draw": (_why_not_draw, _draw),
}
