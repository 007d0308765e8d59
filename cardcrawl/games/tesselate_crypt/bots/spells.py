"""A quick guess at what a spell or ability would gain, from its effects alone."""

from cardcrawl.core.moves import Move
from cardcrawl.games.tesselate_crypt.bots.worth import CARD, LIFE, body, in_play, to_party
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.magic import mana
from cardcrawl.magic.abilities import Effect, Mode
from cardcrawl.magic.cards import token_card
from cardcrawl.magic.choices import Sacrifice
from cardcrawl.magic.effects import recipients
from cardcrawl.magic.targets import candidates
from cardcrawl.magic.zones import NOTHING, SPELL, Permanent, Use, player_ref

_FOR_YOU = {"scry": 0.3, "retrieve": 2.8, "search": 1.7}


def appeal(board: Crypt, seat: int, action: Move) -> float:
    """What a cast or an activation gains, at its best, over what it costs."""
    if action.verb == "cast":
        card = action.args[0]
        use, value = Use(seat, card, card.script.spell), -CARD
        if card.is_permanent and "aura" not in card.traits:
            is_second = "legendary" in card.traits and any(
                it.card is card for it in board.controlled(seat)
            )
            value = -1 if is_second else 1.5 + 0.6 * card.mana_value + card.is_creature
    else:
        it, number = action.args
        use = Use(seat, it.card, it.card.script.activated[number - 1], it.id, it.host)
        value = -0.15
    cost = use.ability.cost
    if cost.mana.xs:
        use = use._replace(x=(len(mana.available(board, seat)) - cost.mana.value) // cost.mana.xs)
        value -= 9 * (use.x < 2 and use.card.is_permanent)
    value += 0.6 * (cost.loyalty or 0) - CARD * cost.discard
    value -= LIFE * cost.life + 99 * (cost.life >= board.players[seat].life - 3 and cost.life > 0)
    if cost.sacrifice and cost.sacrifice.kind == "each":
        victims = Sacrifice(seat, cost.sacrifice.among, 1, use.source).victims(board)
        value -= min(in_play(board, it) for it in victims)
    elif use.source and (cost.sacrifice or cost.loyalty == -action.args[0].loyalty != 0):
        value -= 0.6 * in_play(board, action.args[0])
    return value + max(mode_value(board, use, mode) for mode in use.ability.modes)


def mode_value(board: Crypt, use: Use, mode: Mode) -> float:
    """The value of a mode with the best choice of the targets that are still open."""
    if len(use.targets) >= len(mode.targets):
        if "aura" in use.card.traits and use.is_spell and use.targets:
            return _aura(board, use)
        return sum(effect_value(board, use, effect) for effect in mode.effects)
    target = mode.targets[len(use.targets)]
    refs = candidates(board, use, target, use.targets) + [NOTHING] * target.optional
    if len(mode.targets) > 2:
        refs = refs[:3]
    aimed = (use._replace(targets=(*use.targets, ref)) for ref in refs)
    return max((mode_value(board, it, mode) for it in aimed), default=-99)


def _aura(board: Crypt, use: Use) -> float:
    host = board.permanents.get(use.targets[0])
    if host is None:
        return 0
    is_curse = any(
        it.power < 0
        or it.toughness < 0
        or any("n't " in word and "be" not in word for word in it.keywords)
        for it in use.card.script.statics
    )
    if is_curse != (host.seat == board.horde):
        return -9
    return CARD + 1 + 0.1 * in_play(board, host) - 0.8 * host.made


def effect_value(board: Crypt, use: Use, effect: Effect) -> float:
    if effect.then:
        if not board.holds(effect.condition, use.seat, use.source):
            return 0
        value = sum(effect_value(board, use, it) for it in effect.then)
        return max(0, value) if effect.verb == "may" else value
    actor = next(iter(recipients(board, use, effect.by)), NOTHING)
    source = actor if effect.amount.per == "power" else use.source
    amount, total = board.measure(effect.amount, use.seat, source, use.x), 0.0
    for ref in recipients(board, use, effect.who):
        if ref > 0:
            total += _on_permanent(board, effect, amount, board.permanents[ref], actor)
        elif ref == SPELL:
            total += 1 + 0.6 * board.stack[0].card.mana_value
        elif player_ref(ref) != board.horde:
            total += _on_player(board, effect, amount, player_ref(ref))
        elif effect.verb == "sacrifice" and board.monsters:
            total += 3
    return total


def _on_player(board: Crypt, effect: Effect, amount: int, seat: int) -> float:
    player = board.players[seat]
    match effect.verb:
        case "damage" | "lose":
            return -99 if amount >= player.life - 2 else -LIFE * amount
        case "gain":
            return amount * (0.6 if player.life < 10 else 0.15)
        case "draw":
            return amount * (CARD if len(player.whole_library) > amount + 8 else -5)
        case "discard" | "sacrifice":
            return -CARD * amount
        case "discard hand":
            return -CARD * len(player.hand)
        case "mill":
            return -0.2 * amount
        case "search" if effect.to in ("graveyard", "exile"):
            return -0.1
        case "token" if effect.token:
            return amount * body(token_card(effect.token).look)
    return _FOR_YOU.get(effect.verb, 0)


def _on_permanent(board: Crypt, effect: Effect, amount: int, it: Permanent, actor: int) -> float:
    look, value = board.look(it), to_party(board, it)
    sign, left = (1 if value > 0 else -1), look.toughness - it.damage
    match effect.verb:
        case "destroy" | "exile" | "discard hand":
            return -value * (effect.verb != "destroy" or "indestructible" not in look.traits)
        case "bounce":
            return -value if sign < 0 else -1.5
        case "damage" | "lose" | "mill" | "search":
            harm = amount * (1 + (effect.verb == "search" and effect.to == "exile"))
            if not it.card.is_creature:
                return -sign * 0.5 * harm
            return -value if harm >= left else -sign * 0.05 * harm
        case "fight" if fighter := board.permanents.get(actor):
            own = board.look(fighter)
            loses = look.power >= own.toughness - fighter.damage or "deathtouch" in look.traits
            wins = own.power >= left or "deathtouch" in own.traits
            return -value * wins - to_party(board, fighter) * loses
        case "counters":
            change = effect.power * amount
            return -value if left + change <= 0 else sign * 1.2 * change + 0.02 * value
        case "boost":
            return _boost(board, it, effect.power * amount, effect.toughness * amount)
        case "discard":
            return _boost(board, it, -amount, 0)
        case "draw":
            return -0.5
        case "attach" if (gear := board.permanents.get(actor)) and not gear.host:
            return 1 + 0.05 * value
        case "tap" | "freeze":
            return -0.05 * sign
    return 0


def _boost(board: Crypt, it: Permanent, power: int, toughness: int) -> float:
    """A change for the turn counts only if it kills, or turns a fight that has begun."""
    look, value = board.look(it), to_party(board, it)
    left = look.toughness - it.damage
    if left + toughness <= 0:
        return -value
    total = 0.01 * (power + toughness) * (1 if value > 0 else -1)
    for foe in board.permanents.values():
        if foe.id == it.foe or foe.foe == it.id:
            other = board.look(foe)
            needed = other.toughness - foe.damage
            total += value * ((other.power >= left) - (other.power >= left + toughness))
            total -= to_party(board, foe) * (
                (look.power + power >= needed) - (look.power >= needed)
            )
    return total
