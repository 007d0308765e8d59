"""Static abilities: lasting changes, the way a permanent enters, and laws for its player."""

import re
from typing import Final

from cardcrawl.magic.cards import traits as rule
from cardcrawl.magic.cards.abilities import (
    ENTERS_TAPPED,
    SELF,
    Amount,
    Condition,
    Effect,
    Filter,
    Script,
    Who,
)
from cardcrawl.magic.text.boosts import VERBS, boost
from cardcrawl.magic.text.mentions import HOST, Mentions
from cardcrawl.magic.text.nouns import depends_on_looks, noun
from cardcrawl.magic.text.on_permanents import counters
from cardcrawl.magic.text.patterns import EACH, scaled
from cardcrawl.magic.text.quantities import COUNTER, condition, count, negation, quantity
from cardcrawl.magic.text.words import NUMBER, Unread, number

_LAWS: Final = {
    "you have no maximum hand size": rule.NO_HAND_LIMIT,
    "you may play an additional land on each of your turns": rule.EXTRA_LAND,
    "you have hexproof": "hexproof",
    "you may cast spells as though they had flash": rule.ALL_FLASH,
}
_BANS: Final = {
    "players can't gain life": (rule.NO_LIFE_GAIN, Filter()),
    "your opponents can't gain life": (rule.NO_LIFE_GAIN, Filter(side="opponent")),
    "creatures your opponents control enter tapped": (
        rule.CREATURES_ENTER_TAPPED,
        Filter(side="opponent"),
    ),
}


def with_statics(script: Script, text: str, said: Mentions) -> Script:
    """The script with each sentence of one more line."""
    for sentence in text.split(". "):
        if re.match("(?:if .+, )?(?:~|it) enters ", sentence):
            script = _with_arrival(script, sentence, said)
        elif re.fullmatch("you control enchanted (?:creature|permanent|artifact|land)", sentence):
            script = script._replace(arrival=(*script.arrival, Effect("control", HOST)))
        elif law := _law(sentence):
            script = script._replace(laws=(*script.laws, law))
        else:
            script = script._replace(statics=(*script.statics, _static(sentence, said)))
    return script


def _with_arrival(script: Script, text: str, said: Mentions) -> Script:
    if text == "~ enters tapped":
        return script._replace(keywords=(*script.keywords, ENTERS_TAPPED))
    proviso = None
    if match := re.fullmatch("if (.+?), (?:~|it)( .+)", text):
        proviso, text = condition(match[1], said), f"~{match[2]}"
    elif match := re.fullmatch("(.+) (if|unless) (.+)", text):
        said.it = SELF
        proviso, text = condition(match[3], said), match[1]
        proviso = negation(proviso) if match[2] == "unless" else proviso
    pattern = f"~ enters with ({NUMBER}) {COUNTER} on it(?:, where x is (.+)|{EACH})"
    if match := re.fullmatch(pattern, text):
        is_defined = match[3] and match[1] == "x"
        amount = quantity(match[3], said) if is_defined else scaled(said, match[1], match[4])
        if match[2] == "loyalty" or amount.of or (match[3] and not is_defined):
            raise Unread
        if match[2] == "+1/+1" and not (proviso or script.counters):
            return script._replace(counters=amount)
        effect = counters(match[2], amount)
    elif text == "~ enters tapped":
        effect = Effect("tap", SELF)
    else:
        raise Unread
    if proviso and proviso.amount.of:
        raise Unread
    return script._replace(arrival=(*script.arrival, effect._replace(condition=proviso)))


def _law(text: str) -> Effect | None:
    if text in _LAWS:
        return Effect("law", word=_LAWS[text])
    if text in _BANS:
        word, among = _BANS[text]
        return Effect("law", cards=among, word=word)
    more_life = "if you would gain life, you gain that much life plus ([0-9]) instead"
    if match := re.fullmatch(more_life, text):
        return Effect("law", amount=Amount(number(match[1])), word=rule.EXTRA_LIFE)
    if match := re.fullmatch(r"(.*spells.*) you cast(.*) cost \{([0-9])\} less to cast", text):
        cards = noun(match[1] + match[2])
        if cards.zone != "stack" or cards.other or cards.side != "any":
            raise Unread
        return Effect("law", amount=Amount(number(match[3])), cards=cards, word=rule.DISCOUNT)
    return None


def discount(text: str, said: Mentions) -> Effect | None:
    """A card that lowers its own cost."""
    match = re.fullmatch(r"~ costs \{([0-9])\} less to cast (if|for each) (.+)\.", text)
    if not match:
        return None
    if match[2] == "if":
        effect = Effect("discount", amount=Amount(number(match[1])))
        effect = effect._replace(condition=condition(match[3], said))
    else:
        effect = Effect("discount", amount=count(match[3], said, number(match[1])))
    for amount in effect.amount, effect.condition.amount if effect.condition else Amount():
        if amount.of or amount.per in ("x", "kicked"):
            raise Unread
    return effect


def _static(text: str, said: Mentions) -> Effect:
    said.has_x = False
    proviso: Condition | None = None
    if match := re.fullmatch("as long as (.+?), (.+)", text):
        proviso = condition(match[1], said)
        effect = _lasting(match[2], said)
    elif match := re.fullmatch("(.+) (as long as|unless|if(?! able)) (.+)", text):
        effect = _lasting(match[1], said)
        proviso = condition(match[3], said)
        proviso = negation(proviso) if match[2] == "unless" else proviso
    else:
        effect = _lasting(text, said)
    if said.targets or not _is_steady(effect.who):
        raise Unread
    for amount in effect.amount, proviso.amount if proviso else Amount():
        is_of_the_source = amount.of in (None, SELF, HOST) and "damaged" not in amount.among.tests
        if amount.per in ("power", "toughness", "greatest power") or not is_of_the_source:
            raise Unread
        if depends_on_looks(amount.among) and amount.among.zone == "battlefield":
            raise Unread
    return effect._replace(condition=proviso)


def _is_steady(who: Who) -> bool:
    """Static abilities are worked out in one pass, in which keywords come before sizes."""
    if who.kind == "all":
        return all(_is_steady(it) and not depends_on_looks(it.among) for it in who.parts)
    among = who.among
    return not (who.parts or among.limit or among.either or "damaged" in among.tests)


def _lasting(text: str, said: Mentions) -> Effect:
    sized = "~'s (?:power and toughness are each|(power|toughness) is) equal to (.+)"
    if match := re.fullmatch(sized, text):
        power, toughness = int(match[1] != "toughness"), int(match[1] != "power")
        return Effect("boost", SELF, quantity(match[2], said), power=power, toughness=toughness)
    if match := re.fullmatch("all creatures able to block (.+) do so", text):
        return Effect("boost", said.permanents(match[1]), keywords=(rule.LURE,))
    stopped = (
        "prevent all (combat |noncombat |)damage that would be dealt (to and dealt by|to|by) (.+)"
    )
    if match := re.fullmatch(stopped, text):
        starts = [rule.TAKES_NO] * match[2].startswith("to") + [rule.DEALS_NO] * ("by" in match[2])
        keywords = tuple(f"{start}{match[1]}damage" for start in starts)
        return Effect("boost", said.permanents(match[3]), keywords=keywords)
    if match := re.fullmatch("(.+), where x is (.+)", text):
        said.has_x = True
        effect = _lasting(match[1], said)
        if effect.amount.per != "x":
            raise Unread
        return effect._replace(amount=quantity(match[2], said))
    if not (match := re.fullmatch(f"(.+?) ((?!gain)(?:{VERBS}) .+)", text)):
        raise Unread
    return boost(said.permanents(match[1]), match[2], said)
