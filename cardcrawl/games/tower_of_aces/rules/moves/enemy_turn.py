"""The enemies' turn, and what they draw: base damage, backups and enemy items."""

from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS, DIAMONDS, HEARTS, JACK, KING, SPADES

from ..agenda import AGE, HIT, TURN, task_of
from ..cards import KING_BONUS, called, is_number
from ..next_state import NextState
from ..rooms import FIGHTERS, GRUNTS, Jackt, King
from .fighting import slay


def begin_their_turn(play: NextState) -> None:
    """Listed now, so that a backup who arrives in this turn waits for the next."""
    play.then(*[task_of("act", enemy.card) for enemy in play.enemies], HIT, AGE)


def end_their_turn(play: NextState) -> None:
    play.then(TURN)
    for enemy in play.enemies:
        if enemy.turns == King.lifespan and play.enemies:  # an Ace may have ended the tower
            play.say("{} dies of old age.", enemy)
            slay(play, enemy)
    if not play.enemies and play.agenda == (TURN,):
        play.clear_room()


def draw_base(play: NextState, king: Card, card: Card) -> None:
    enemy = play.enemy(king)
    play.say("{} draws the {.name}: his base damage is {}.", enemy, card, card.rank)
    play.update(enemy._replace(base=card.rank))
    play.discard(card)


def backup(play: NextState, card: Card) -> None:
    if card.rank == JACK:
        play.say("The backup is Jack't.")
        Jackt(card).steal(play)
        return
    fighter = GRUNTS[card] if is_number(card) else FIGHTERS[card]
    play.say("{} joins the fight.", called(card, fighter.is_grunt))
    fighter.arrive(play)


def scheme(play: NextState, queen: Card, card: Card) -> None:
    """Q'weenie's draw."""
    if is_number(card) and card.suit != CLUBS:
        enemy_item(play, queen, card)
    else:
        play.say("Q'weenie calls a backup.")
        backup(play, card)


def enemy_item(play: NextState, user: Card, card: Card) -> None:
    enemy, n = play.enemy(user), card.rank
    play.say("{} draws the {.name}.", enemy, card)
    play.discard(card)
    if card.rank == KING:
        play.say("His base damage grows by {}.", KING_BONUS)
        play.update(enemy._replace(base=enemy.base + KING_BONUS))
    elif not is_number(card):
        play.say("It does nothing.")
    elif card.suit == SPADES:
        play.threaten("it", n)
    elif card.suit == HEARTS:
        play.say("It adds {} LP.", n)
        play.update(enemy._replace(life=enemy.life + n))
    elif card.suit == DIAMONDS:
        play.say("It adds a shield of {}.", n)
        play.update(enemy._replace(shield=enemy.shield + n))
    else:
        play.say("It gives one more attack for {} turns.", n)
        play.update(enemy._replace(club_turns=enemy.club_turns + n))
