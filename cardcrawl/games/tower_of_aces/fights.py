"""Fights: your turn, their turn, backups, enemy items, and damage as it lands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardcrawl.games.tower_of_aces.agenda import AGE, DEATH, HIT, ROUND, TURN, Task
from cardcrawl.games.tower_of_aces.items import KING_BONUS, is_number, sorted_out
from cardcrawl.games.tower_of_aces.moves import any_time
from cardcrawl.games.tower_of_aces.rooms import (
    DISARMERS,
    FIGHTERS,
    GRUNTS,
    JACKT,
    KINGS,
    Enemy,
    King,
)
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, SPADES

if TYPE_CHECKING:
    from cardcrawl.games.tower_of_aces.draft import Draft
    from cardcrawl.games.tower_of_aces.state import TowerState


def base_attack(play: Draft | TowerState) -> int:
    return play.start_roll + KING_BONUS * len(sorted_out(play.items).kings)


def attacks_left(play: Draft | TowerState) -> int:
    return (2 if play.club_turns else 1) - play.attacks_made


def parry(play: Draft | TowerState) -> int:
    """What your charge and attacks lose to Kings of diamonds."""
    return sum([enemy.base for enemy in play.enemies if enemy.base and enemy.kind.parries])


def is_disarmed(play: Draft | TowerState) -> bool:
    return not DISARMERS.isdisjoint([enemy.card for enemy in play.enemies])


def toughness(state: TowerState, card: Card) -> int:
    """The damage that slays the enemy in a room, or 0 if the card is no enemy."""
    for enemy in state.fled:
        if enemy.card == card:
            return enemy.life + enemy.shield
    return FIGHTERS[card].life if card in FIGHTERS else 0


def turn_goes_on(play: Draft) -> bool:
    if not play.enemies:
        return False
    if attacks_left(play):
        return True
    bag = sorted_out(play.items)
    return bool(bag.spades or bag.clubs or any_time(play.items)) and not is_disarmed(play)


def hit_can_be_answered(play: Draft) -> bool:
    if not play.incoming or is_disarmed(play):
        return False
    return bool(sorted_out(play.items).diamonds or any_time(play.items))


def attack(play: Draft, enemy: Enemy, force: int) -> None:
    """A charge or a rolled attack."""
    play.attacks_made += 1
    if lost := min(force, parry(play)):
        play.say("A King parries {} of it.", lost)
    wound(play, enemy, force - lost)


def wound(play: Draft, enemy: Enemy, damage: int) -> None:
    absorbed = min(enemy.shield, damage)
    life = enemy.life - damage + absorbed
    if absorbed:
        play.say("A shield absorbs {}.", absorbed)
    if life > 0:
        play.say("You deal {} to {}, leaving {} LP.", damage - absorbed, enemy, life)
        play.update(enemy._replace(life=life, shield=enemy.shield - absorbed))
    else:
        play.say("You slay {}.", enemy)
        slay(play, enemy)


def slay(play: Draft, enemy: Enemy) -> None:
    play.dismiss(enemy)
    if enemy.card.rank == ACE:
        play.say("The {0.name} is yours!", enemy.card)
        play.gain(enemy.card)
    else:
        play.discard(enemy.card)


def end_your_turn(play: Draft) -> None:
    play.attacks_made, play.club_turns = 0, max(0, play.club_turns - 1)
    for enemy in play.enemies:
        if (life := enemy.kind.healed(enemy.life)) != enemy.life:
            play.say("Wounds close: {} is back to {} LP.", enemy, life)
            play.update(enemy._replace(life=life))
    if play.enemies:
        play.then(ROUND)
    else:
        play.clear_room()


def begin_their_turn(play: Draft) -> None:
    """Listed now, so that a backup who arrives in this turn waits for the next."""
    play.then(*[Task("act", enemy.card) for enemy in play.enemies], HIT, AGE)


def end_their_turn(play: Draft) -> None:
    play.then(TURN)
    for enemy in play.enemies:
        if enemy.turns == King.lifespan and play.enemies:  # an Ace may have ended the tower
            play.say("{} dies of old age.", enemy)
            slay(play, enemy)
    if not play.enemies and play.agenda == (TURN,):
        play.clear_room()


def land_damage(play: Draft) -> None:
    if play.incoming:
        play.damage += play.incoming
        play.say("You take {}: {} DP against {} LP.", play.incoming, play.damage, play.life)
        play.incoming = 0
    if play.damage > play.life:
        play.agenda = (DEATH,)


def draw_base(play: Draft, king: Card, card: Card) -> None:
    enemy = play.enemy(king)
    play.say("{} draws the {.name}: his base damage is {}.", enemy, card, card.rank)
    play.update(enemy._replace(base=card.rank))
    play.discard(card)


def backup(play: Draft, card: Card) -> None:
    if card.rank == JACK:
        play.say("The backup is Jack't.")
        JACKT.steal(play, card)
        return
    fighter = GRUNTS[card.rank] if is_number(card) else FIGHTERS[card]
    play.say("{} joins the fight.", fighter.called)
    fighter.arrive(play, card)


def scheme(play: Draft, queen: Card, card: Card) -> None:
    """Q'weenie's draw."""
    if is_number(card) and card.suit != CLUBS:
        enemy_item(play, queen, card)
    else:
        play.say("Q'weenie calls a backup.")
        backup(play, card)


def enemy_item(play: Draft, user: Card, card: Card) -> None:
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


def assault(play: Draft, king: Card) -> None:
    KINGS[king].assault(play, play.enemy(king))
