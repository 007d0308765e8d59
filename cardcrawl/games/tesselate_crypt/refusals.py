"""Why a move is not allowed, in a sentence that a newcomer can act on."""

from cardcrawl.core.moves import Move
from cardcrawl.games.tesselate_crypt.challenges import Offer, attempt_of
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.rooms import NEIGHBOURS, SPACES, STATS, can_cite, stats_of
from cardcrawl.games.tesselate_crypt.rounds import Attack, Main, why_stuck
from cardcrawl.games.tesselate_crypt.summary import place_name
from cardcrawl.magic.board import mana
from cardcrawl.magic.board.steps import DONE
from cardcrawl.magic.board.zones import Permanent
from cardcrawl.magic.cards.abilities import CANT_BLOCK, UNBLOCKABLE
from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.cards.traits import NOT_ATTACKING_ALONE, NOT_BLOCKING_ALONE, ONE_BLOCKER
from cardcrawl.magic.rules import casting, combat
from cardcrawl.magic.rules.turns import Window


def why_not(board: Crypt, step: Move) -> str:
    """A reason for a refused move, or empty if there is nothing better than listing the moves."""
    question = board.question
    verb, _, rest = step.lower().partition(" ")
    if verb == "referee":
        return "Only a person can make a ruling, and only in a game with manual cards."
    if isinstance(question, Window) and verb in ("move", "challenge"):
        return why_not_move(board, rest) if verb == "move" else why_not_challenge(board)
    for first, *twins in board.stacks(board.permanents.values()):
        for twin in twins:
            stand_in = step.lower().replace(str(twin).lower(), str(first).lower())
            if stand_in != step.lower() and stand_in in map(str.lower, board.options):
                return f"{twin} is just like {first}, which stands for both in a move."
    if verb == "done" and isinstance(question, Attack | combat.Block):
        return _why_not_done(board)
    if isinstance(question, Window) and (verb == "cycle" or rest.endswith(casting.FROM_GRAVEYARD)):
        return _why_not_elsewhere(board, verb, rest.removesuffix(casting.FROM_GRAVEYARD).strip())
    player, name = board.players[question.seat], rest.removesuffix(" from command")
    if (verb in ("cast", "play") and isinstance(question, Window)) or (
        verb in ("cite", "pitch") and isinstance(question, Offer)
    ):
        for card in player.hand if name == rest else player.command:
            if card.name.lower() == name:
                return why_not_card(board, card, name != rest, verb)
    expected = {"attack": Attack, "block": combat.Block, "activate": Window, "cite": Offer}
    if isinstance(question, expected.get(verb, ())):
        for it in board.controlled(question.seat):
            if rest in (it.card.name.lower(), str(it).lower()) or f"#{it.id} " in rest:
                return why_not_permanent(board, it)
    return ""


def _why_not_done(board: Crypt) -> str:
    if isinstance(board.question, Attack):
        return "One of your creatures must attack if it can, or an attacker cannot go alone."
    return "An attacker must be blocked if it can be, or a blocker cannot go alone."


def _why_not_elsewhere(board: Crypt, verb: str, name: str) -> str:
    """Why a card cannot be cycled, or cast or used from the graveyard."""
    seat, is_main = board.question.seat, isinstance(board.question, Main)
    zone = "hand" if verb == "cycle" else "graveyard"
    card = next((it for it in getattr(board.players[seat], zone) if it.name.lower() == name), None)
    if card is None:
        return f"That card is not in your {zone}."
    script, units = card.script, mana.available(board, seat)
    if not {"cycle": script.cycling, "use": script.buried, "cast": script.flashback}.get(verb):
        return f"{card} has no such ability."
    origin = [] if verb == "cycle" else [casting.FROM_GRAVEYARD]
    if verb == "cast":
        return f"{card} {casting.why_not_cast(board, seat, card, is_main, units, *origin)}."
    use = casting.use_of(board, seat, Move(verb, card, *origin))
    return f"{card} {casting.why_not_use(board, use, is_main, units)}."


def why_not_move(board: Crypt, space: str) -> str:
    if stuck := why_stuck(board):
        return stuck
    if board.here == board.entrance and board.here not in board.beaten:
        return "The party cannot leave the Entrance until it has beaten it."
    if space in SPACES and space not in NEIGHBOURS[board.here]:
        return f"The party moves one room up, down, left or right from {place_name(board.here)}."
    return ""


def why_not_challenge(board: Crypt) -> str:
    room = board.room(board.here)
    if board.here in board.beaten:
        return "This room is already beaten."
    stats = " or ".join(stat.name for stat in stats_of(room)) if room else ""
    return why_stuck(board) or f"Name the stat that this room tests: challenge {stats}."


def why_not_card(board: Crypt, card: Card, is_loot: bool, verb: str = "") -> str:
    """Why the seat to act can do nothing with this card of its hand or loot."""
    question = board.question
    if is_loot and board.is_key(card) and verb != "cite":
        return "The Key is never cast or pitched. Bring it to the Ace's room."
    if is_loot and isinstance(question, Offer) and verb != "cite" and card not in board.all_loot:
        return "A commander cannot be pitched from the command zone."
    if isinstance(question, Offer):
        return _why_not_offer(board, card, in_play=False, verb=verb)
    is_main = isinstance(question, Main)
    if card.is_land:
        if not is_main:
            return "Lands are played in a main phase."
        has_played = board.players[question.seat].played_land
        return "You have already played a land this turn." if has_played else "Lands are played."
    units = mana.available(board, question.seat)
    reason = casting.why_not_cast(
        board, question.seat, card, is_main, units, casting.FROM_COMMAND * is_loot
    )
    return f"{card} {reason or 'is a spell, so it is cast'}."


def why_not_permanent(board: Crypt, it: Permanent) -> str:
    """Why the seat to act can do nothing with this permanent of its own."""
    question, card = board.question, it.card
    if isinstance(question, Offer):
        if it.tapped and it.id not in attempt_of(board).tapped:
            return f"{card} is tapped, so it can be pitched but not cited."
        return _why_not_offer(board, card, in_play=True, verb="cite")
    if isinstance(question, Attack | combat.Block) and not card.is_creature:
        return f"{card} is not a creature."
    if isinstance(question, Attack):
        reason = combat.why_not_attack(board, it)
        if not reason and not board.prey(it):
            reason = "cannot reach a flyer"
        if not reason and board.has(it, NOT_ATTACKING_ALONE):
            reason = "cannot attack alone"
        return f"{card} {reason}." if reason else ""
    if isinstance(question, combat.Block):
        if it.foe or it.tapped:
            return f"{card} is {'already blocking' if it.foe else 'tapped'}."
        if board.has(it, CANT_BLOCK):
            return f"{card} cannot block."
        for attacker in combat.attackers(board):
            if combat.can_reach(board, it, attacker):
                if reason := combat.why_not_block(board, it, attacker):
                    return f"{card} {reason}."
                if board.has(it, NOT_BLOCKING_ALONE):
                    return f"{card} cannot block alone."
                for trait in sorted(board.look(attacker).traits & {UNBLOCKABLE, ONE_BLOCKER}):
                    return f"{card} cannot block {attacker.card} ({trait})."
        if DONE not in board.options:
            return _why_not_done(board)
        return f"{card} cannot block: a flyer takes flying or reach, and menace takes two."
    units, is_main = mana.available(board, it.seat), isinstance(question, Main)
    for number in range(1, len(board.activated(it)) + 1):
        if reason := casting.why_not_activate(board, it, number, is_main, units):
            return f"{card} {reason}."
    if card.script.taps_for:
        return f"{card} is tapped for mana by itself, when you cast something."
    return ""


def _why_not_offer(board: Crypt, card: Card, in_play: bool, verb: str) -> str:
    stat = STATS[attempt_of(board).stat]
    if verb == "cite" and not can_cite(card, stat, in_play):
        return f"{stat.name} takes {stat.type} or {stat.colour} cards, and {card} is neither."
    return f"{card} has been cited, and each card is used once in a challenge."
