"""The line that says what can be done now, and each move as a button puts it."""

from typing import Any

from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import counted, listed, percent
from cardcrawl.games.tesselate_crypt import challenges, rounds
from cardcrawl.games.tesselate_crypt.crypt import Attempt, Bequeath, Convert, Crypt, Join
from cardcrawl.games.tesselate_crypt.dice import chance
from cardcrawl.games.tesselate_crypt.referee.reminders import ByHand
from cardcrawl.games.tesselate_crypt.rooms import target_of
from cardcrawl.games.tesselate_crypt.summary import demand, described, place_name
from cardcrawl.magic.board import choices
from cardcrawl.magic.board.steps import DONE
from cardcrawl.magic.board.zones import NOTHING, SPELL, Permanent, Use
from cardcrawl.magic.effects import fetching, verbs
from cardcrawl.magic.rules import combat, resolving, targets, turns
from cardcrawl.magic.rules.casting import FROM_COMMAND, FROM_GRAVEYARD, ChooseX, Kick


def prompt(board: Crypt) -> str:
    if not board.pending:
        if board.has_left:
            return f"Victory! The party leaves with {counted(board.floor, 'floor')} cleared."
        return f"The party has fallen on floor {board.floor}, and scores nothing."
    question = board.question
    if board.to_act == CHANCE:
        return _chance_prompt(board, question)
    text = _choice_prompt(board, question)
    return (
        text if board.horde == 1 else f"{board.called(question.seat)}: {text[0].lower()}{text[1:]}"
    )


def _chance_prompt(board: Crypt, question: Any) -> str:
    match question:
        case rounds.TurnUp():
            return "Turn up the real room card, and click it below."
        case challenges.Roll():
            return f"Roll a real d10 and click what it shows: {question.left} to go."
        case challenges.Claim():
            return "Turn up the room's real loot, and click it."
        case choices.Pull():
            owner = "the Horde deck" if question.seat == board.horde else "your library"
            if board.horde > 1 and question.seat != board.horde:
                owner = f"{board.called(question.seat)}'s library"
            return f"Take the top card of {owner}, and click it."
        case resolving.Latch():
            return f"Choose at random what {board.named(question.aura)} enchants, and click it."
    if board.use.seat != board.horde:
        return f"Choose at random for {board.use.card}, and click the result."
    return f"Choose at random for the Horde's {board.use.card}, and click the result."


def _choice_prompt(board: Crypt, question: Any) -> str:
    source = board.use.card if board.stack else ""
    match question:
        case turns.Mulligan():
            lands = sum(card.is_land for card in board.players[question.seat].hand)
            return f"Keep this hand with {counted(lands, 'land')}, or redraw for one card fewer?"
        case ByHand(lines=()):
            return "Make any other ruling, or go on."
        case ByHand():
            return f"The engine cannot do all of {question.card}. Referee the rest, or go on."
        case turns.Tuck():
            return f"Put {counted(question.count, 'card')} on the bottom of your library."
        case rounds.Main():
            return _main_prompt(board)
        case turns.Window():
            if len(board.options) == 1:
                return f"Referee any manual text that applies {_moment(board)}, or go on."
            return f"You may use an instant or ability {_moment(board)}, or go on."
        case challenges.Offer():
            attempt = challenges.attempt_of(board)
            odds = percent(chance(attempt.dice, attempt.target - attempt.bonus))
            return f"Cite cards for +1 or pitch them for a die, then roll. Your chance is {odds}."
        case rounds.Attack() | combat.Block() if DONE not in board.options:
            verb = "attack" if isinstance(question, rounds.Attack) else "block"
            return f"A creature has to {verb}: click it."
        case rounds.Attack():
            return "Click a creature to attack with it, or finish."
        case rounds.Charge() | Join():
            return f"Click the Horde creature that {board.named(question.attacker)} attacks."
        case combat.Block():
            harm = sum(
                max(0, board.look(m).power) for m in combat.attackers(board) if not m.blocked
            )
            return f"Click a creature to block with it, or finish. Unblocked damage: {harm}."
        case combat.Against():
            return f"Click the attacker that {board.named(question.blocker)} blocks."
        case combat.Reinforce():
            return f"Menace takes two: click a second blocker for {board.named(question.attacker)}."
        case combat.Hit():
            return (
                f"Choose who takes {question.amount} damage from {board.named(question.attacker)}."
            )
        case targets.Aim():
            wanted = len(board.use.mode.targets)
            which = f"target {len(board.use.targets) + 1} of {wanted}" if wanted > 1 else "a target"
            return f"Click {which} for {source}."
        case resolving.Latch():
            return f"Click what {board.named(question.aura)} enchants."
        case verbs.Pick():
            return f"Click one of your permanents for {source}."
        case verbs.Either():
            return f"Choose one of these for {source}."
        case fetching.Whose():
            return f"Choose whose graveyard {question.card} comes from."
        case Kick():
            return f"Pay {board.use.card.script.kicker} more to kick {source}?"
        case verbs.May() if question.price(board).value:
            return f"Pay {question.price(board)} for {source}?"
        case verbs.May() if question.effect.otherwise:
            return f"Accept the price that {source} asks, or decline and take what follows?"
        case targets.ChooseMode() | ChooseX():
            return f"Choose {'X' if isinstance(question, ChooseX) else 'one effect'} for {source}."
        case verbs.May():
            return f"Do you want the optional effect of {source}?"
        case Convert():
            return f"Give {board.named(question.creature)} {question.change:+} power, or toughness?"
        case choices.Discard():
            why = f"for {source}" if source else "to get down to seven"
            return f"Discard {counted(question.count, 'card')} {why}."
        case choices.Sacrifice():
            return f"Choose what to sacrifice for {source}."
        case choices.Scry():
            return "Put each card on the top or the bottom. The last on top is drawn first."
        case fetching.Retrieve() if question.verb != "return":
            place = fetching.PLACES[question.effect.to]
            order = " The last on top is drawn first." * (question.verb == "top")
            return f"Click a card that {source} puts {place}.{order}"
        case fetching.Search() | fetching.Retrieve():
            return f"Click the card that {source} fetches."
        case Bequeath():
            return f"Hand on your {board.options[0].args[0]} to a living player."
    return f"Leave and score {board.floor}, or descend and risk it all?"


def _main_prompt(board: Crypt) -> str:
    verbs = {move.verb for move in board.options}
    offers = {
        "play": "play a land",
        "cast": "cast a spell",
        "activate": "use an ability",
        "challenge": "challenge this room",
        "move": "move on the map",
        "done": "end the phase",
    }
    return listed((text for verb, text in offers.items() if verb in verbs), "or").capitalize() + "."


def _moment(board: Crypt) -> str:
    if board.stack:
        return f"before {board.use.card} resolves"
    is_blocking_next = any(isinstance(step, combat.Block) for step in board.pending)
    return "before blocks" if is_blocking_next else "before damage"


def only_target(board: Crypt, cast: Move) -> int:
    """The player or permanent that a spell will be aimed at unasked, having no other choice."""
    use = Use(board.question.seat, cast.args[0], cast.args[0].script.spell)
    wanted = use.mode.targets
    if len(use.ability.modes) > 1 or len(wanted) != 1 or wanted[0].optional:
        return NOTHING
    refs = targets.candidates(board, use, wanted[0], ())
    stacks = board.stacks(board.permanents[ref] for ref in refs if ref > 0)
    others = [ref for ref in refs if ref < 0]
    return refs[0] if len(stacks) + len(others) == 1 and SPELL not in refs else NOTHING


def label(board: Crypt, step: Move) -> str:
    """A move in full. Any effect follows a colon."""
    first = step.args[0] if step.args else None
    zone = "loot" if first in board.all_loot else "the command zone"
    name = f"{first} from {zone}" if FROM_COMMAND in step.args else str(first)
    match step.verb:
        case "cite" | "pitch":
            attempt = challenges.attempt_of(board)
            more = challenges.citable(board, attempt) if first == "all" else step.verb == "cite"
            dice, bonus = attempt.dice + (step.verb == "pitch"), attempt.bonus + more
            odds = percent(chance(dice, attempt.target - bonus))
            return f"{step.verb.capitalize()} {name}: {odds}"
        case "cast" if FROM_GRAVEYARD in step.args:
            return f"{caption(board, step)}: for {step.args[0].script.flashback}"
        case "use":
            price, _, effect = step.args[0].script.buried.text.partition(": ")
            return f"{caption(board, step)} ({price}): {effect}"
        case "cycle":
            return f"Cycle {first}: discard it and draw a card"
        case "bury":
            return f"Put {first} into the graveyard"
        case "cast":
            ref = only_target(board, step)
            return f"Cast {name}: aimed at {board.named(ref)}" if ref else f"Cast {name}"
        case "activate":
            ability = board.activated(step.args[0])[step.args[1] - 1]
            price, _, effect = ability.text.replace("{T}", "tap").partition(": ")
            return f"Use {first} ({price}): {effect}" if effect else f"Use {first} ({price})"
        case "attack" if len(foes := board.stacks(board.prey(step.args[0]))) == 1:
            return f"Attack with {first}: against {described(board, foes[0][0])}"
        case "attack" | "block":
            return f"{step.verb.capitalize()} with {first}"
        case "target" if isinstance(first, Permanent):
            return f"Target {described(board, first)}"
        case "top" | "bottom":
            return f"Put {first} on the {step.verb}"
        case "move":
            room = board.room(step.args[0])
            what = "face down, so the Horde spawns"
            if room:
                what = "beaten" if first in board.beaten else demand(room, board.floor)
            return f"Move to {place_name(step.args[0])}: {what}"
        case "challenge":
            cards = challenges.citable(board, Attempt(board.question.seat, step.args[0], 0))
            return f"{caption(board, step)}: {counted(cards, 'card')} to cite"
        case "assign" if isinstance(hit := board.question, combat.Hit):
            return f"{caption(board, step)}: takes {hit.amount} damage"
        case "wait":
            return "Wait: act again after the others"
        case "room":
            return f"Turn up the {step.args[0].name}"
        case "loot":
            return f"Find {first}"
    return caption(board, step)


def caption(board: Crypt, step: Move) -> str:
    """A move as a short button on the table."""
    question: Any = board.question
    match step.verb:
        case "done":
            return _done(board, question)
        case "cite":
            return f"Cite all (+{challenges.citable(board, challenges.attempt_of(board))})"
        case "cast" | "use" if FROM_GRAVEYARD in step.args:
            return f"{step.verb.capitalize()} {step.args[0]} from the graveyard"
        case "choose":
            return str(step.args[0][0].upper() + step.args[0][1:])
        case "keep":
            return "Keep this hand"
        case "challenge":
            room = board.room(board.here)
            return f"Challenge {step.args[0]} {target_of(room, board.floor) if room else ''}"
        case "mode":
            number: int = step.args[0]
            return board.use.ability.modes[number - 1].text.replace(": ", ", ")
        case "x":
            return f"X = {step.args[0]}"
        case "power" | "toughness":
            return f"{question.change:+} {step.verb}"
        case "target" if step.args[0] == "spell":
            return f"Target {board.stack[0].card}"
        case "target" if step.args[0] == "player":
            is_own = step.args[1] - 1 == question.seat
            return "Target yourself" if is_own else f"Target Player {step.args[1]}"
        case "assign":
            return f"Player {step.args[1]} (life {board.players[step.args[1] - 1].life})"
        case "give":
            return f"Give it to Player {step.args[2]}"
    return step[0].upper() + step[1:]


def _done(board: Crypt, question: Any) -> str:
    match question:
        case rounds.Main():
            if any(board.players[seat].alive for seat in question.queue):
                return "I am done"
            return "End the turn" if board.phase == "main 2" else "End main phase"
        case challenges.Offer():
            return "Roll the dice"
        case rounds.Attack():
            return "Finish attacking" if combat.attackers(board) else "No attack"
        case combat.Block():
            has_blocked = any(it.blocked for it in combat.attackers(board))
            return "Finish blocking" if has_blocked else "No blocks"
        case targets.Aim():
            return "No target"
        case fetching.Search():
            return "Stop searching"
        case fetching.Retrieve():
            return "No more cards"
    return "Go on"
