"""The Deck and Odds tabs."""

from collections.abc import Iterable

from cardcrawl.core.state import View
from cardcrawl.core.wording import counted, percent
from cardcrawl.kit import Card, Sheet
from cardcrawl.kit.french import SUITS

from ..rules.odds import Odds
from ..rules.situation import situation_of
from ..rules.state import is_variant


def unseen(view: View) -> list[Sheet]:
    at = situation_of(view)
    discard = Sheet("The Dungeon Discard", "Empty. Each monster goes here for good.")
    if at.dungeon_discard:
        discard = _by_suit("The Dungeon Discard", "Gone for good.", at.dungeon_discard)
    title = f"{counted(len(at.unseen), 'card')} that you have not seen"
    where = f"{len(at.deck)} are undealt, and the rest are held or face down."
    return [_by_suit(title, where, at.unseen), discard]


def _by_suit(title: str, text: str, cards: Iterable[Card]) -> Sheet:
    ordered = sorted(cards)
    rows = [
        (suit.capitalize(), " ".join(c.text[:-1] for c in ordered if c.suit == suit) or "–")
        for suit in SUITS
    ]
    return Sheet(title, text, ("Suit", "Ranks"), rows)


def odds(view: View) -> list[Sheet]:
    at, viewer = situation_of(view), view.seat
    if is_variant(view):
        return [Sheet("No exact odds", "They cannot follow a subclass of the state.")]
    if not at.monster or at.victor is not None or at.phase == "deal":
        return []
    exact = Odds(at, viewer)
    holders = [
        (at.rules.seat_name(seat), str(len(at.hands[seat])), percent(exact.holds_a_hit(seat)))
        for seat in at.heroes(viewer)
        if seat != viewer
    ]
    hand = () if viewer == at.dealer else at.hands[viewer]
    blows = [(card.name, percent(exact.stands(card))) for card in hand]
    sheets = [
        Sheet("Your cards, exactly", "", ("Card", "Hits, and cannot be saved"), blows),
        Sheet(f"The heroes, at {at.hp} HP", "", ("Hero", "Cards", "Holds a hit"), holders),
    ]
    note = "These count the cards that you have not seen. They take no clue from anyone's choices."
    return [*(sheet for sheet in sheets if sheet.rows), Sheet("What these odds suppose", note)]
