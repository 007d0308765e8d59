"""Which abilities an event sets off."""

from typing import Final, NamedTuple

from cardcrawl.magic.board.amounts import is_met
from cardcrawl.magic.board.bare_board import BareBoard
from cardcrawl.magic.board.matching import card_matches
from cardcrawl.magic.board.zones import NOTHING, Permanent, Use, player_ref
from cardcrawl.magic.cards.abilities import MEASURED, Event, Trigger
from cardcrawl.magic.cards.card import Card

MAX_TRIGGERS: Final = 200
REMEMBERED: Final = frozenset(["gain", "lose", "hurt", "cast", "dies", "attacks", "draw"])


class Happening(NamedTuple):
    event: Event
    seat: int
    subject: Permanent | Card | None
    amount: int
    other: int


def watch(board: BareBoard, seen: Happening) -> None:
    has_gifts = "gifts" in board.cares
    for watcher in board.permanents.values():
        if seen.event not in watcher.card.events and not has_gifts and not watcher.gifts:
            continue
        scripts = watcher.card.script, *board.gifts(watcher)
        for number, ability in enumerate((it for one in scripts for it in one.triggered), 1):
            trigger = ability.trigger
            if not trigger or trigger.event != seen.event:
                continue
            if board.triggers_this_turn >= MAX_TRIGGERS or not _sees(board, trigger, watcher, seen):
                continue
            use = _about(Use(watcher.seat, watcher.card, ability, watcher.id, watcher.host), seen)
            uses = board.permanents[watcher.id].uses
            provisos = trigger.condition, *trigger.only
            if -number not in uses and all(is_met(board, use, it) for it in provisos):
                if ability.once:
                    board.update(watcher.id, uses=(-number, *uses))
                board.triggered += (use,)
                board.triggers_this_turn += 1


def _about(use: Use, seen: Happening) -> Use:
    """The ability with its "that creature", "that player" and "that much"."""
    subject = seen.subject.id if isinstance(seen.subject, Permanent) else NOTHING
    if seen.other > 0 and use.ability.trigger and use.ability.trigger.against:
        subject = seen.other
    player = seen.other if seen.other < 0 else player_ref(seen.seat)
    return use._replace(subject=subject, player=player, x=seen.amount * (seen.event in MEASURED))


def _sees(board: BareBoard, trigger: Trigger, watcher: Permanent, seen: Happening) -> bool:
    who, subject = trigger.who, seen.subject
    if trigger.nth and board.total(seen.event, seen.seat) - seen.amount != trigger.nth - 1:
        return False
    if isinstance(subject, Permanent):
        is_watched = who.among.objects and board.reaches(who, watcher, subject)
    elif who.kind == "controller":
        host = board.permanents.get(watcher.host)
        is_watched = host is not None and host.seat == seen.seat
    elif who.kind != "each" or (seen.event == "hurt" and who.among.objects):
        return False
    else:
        is_on_side = board.is_on_side(who.among, seen.seat, watcher.seat)
        is_watched = is_on_side and (subject is None or card_matches(who.among, subject))
    return is_watched and _is_against(board, trigger, watcher, seen)


def _is_against(board: BareBoard, trigger: Trigger, watcher: Permanent, seen: Happening) -> bool:
    against = trigger.against
    if against is None:
        # A creature that blocks several attackers still "blocks" only once.
        return not (isinstance(seen.subject, Permanent) and seen.subject.more_foes) or (
            seen.event != "blocks"
        )
    if seen.other < 0:
        is_spell_only = against.among.zone == "stack"
        if is_spell_only and not board.use.is_spell:
            return False
        return board.is_on_side(against.among, player_ref(seen.other), watcher.seat)
    others = board.use.targets if seen.event == "cast" else (seen.other,)
    present = filter(None, map(board.permanents.get, others))
    return any(board.reaches(against, watcher, it) for it in present)
