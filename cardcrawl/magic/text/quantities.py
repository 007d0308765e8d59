"""Amounts that are counted or measured, and the conditions that compare them."""

import re
from typing import Any, Final

from cardcrawl.magic.cards.abilities import ALL_KEYWORDS, SELF, Amount, Condition, Filter
from cardcrawl.magic.text.mentions import Mentions
from cardcrawl.magic.text.nouns import described, noun, on_battlefield
from cardcrawl.magic.text.words import NUMBER, Unread, number

# Any other kind of counter, such as a shield counter, has rules of its own.
COUNTER: Final = (
    r"(\+1/\+1|-1/-1|loyalty|charge|gold|wish|quest|page|study|soul|spore|growth|fuse|verse|"
    r"brick|eon|ki|oil|plague|storage|stash|tower|trap|wind|blood|corpse|fellowship|"
    r"incubation|revival|bait|hoofprint|pressure|petal|divinity|feather|ice|mining|stun) counters?"
)
_SIDES: Final[dict[str, Any]] = {"you": "you", "an opponent": "opponent", "a player": "any"}
_WHO: Final = "(you|an opponent|a player)"


def count(text: str, said: Mentions, times: int = 1) -> Amount:
    """What follows "for each" or "the number of"."""
    if match := re.fullmatch(f"{COUNTER} on (.+)", text):
        if match[1] in ("-1/-1", "loyalty"):
            raise Unread
        return Amount(times, "marks", of=said.one(match[2]), word=f"{match[1]} counter")
    if re.fullmatch("creatures? that died this turn", text):
        return Amount(times, "history", word="dies")
    among = said.checked(noun(text))
    if among.zone == "stack" or (among.other and among.zone != "battlefield"):
        raise Unread
    return Amount(times, "count", among)


def quantity(text: str, said: Mentions) -> Amount:
    """What follows "equal to" or "where X is"."""
    if match := re.fullmatch("(twice )?the number of (.+)", text):
        return count(match[2], said, 2 if match[1] else 1)
    if match := re.fullmatch("(its|.+'s) (power|toughness|mana value)", text):
        of, stat = said.one("it" if match[1] == "its" else match[1][:-2]), match[2]
        per: Any = stat
        if of == SELF and said.is_spell:
            raise Unread
        return Amount(per=per, of=of)
    if match := re.fullmatch("the greatest power among (.+)", text):
        return Amount(per="greatest power", among=said.checked(on_battlefield(match[1])))
    if text == "your life total":
        return Amount(per="life")
    if re.fullmatch("the amount of life you(?:'ve)? gained this turn", text):
        return Amount(per="history", among=Filter(side="you"), word="gain")
    raise Unread


def negation(found: Condition) -> Condition:
    return found._replace(negated=not found.negated)


def condition(text: str, said: Mentions) -> Condition:
    """What follows "if", "unless" or "as long as"."""
    for read in _about_things, _about_the_turn, _about_a_permanent:
        if found := read(text, said):
            return found
    raise Unread


def _compared(size: str, amount: Amount) -> Condition:
    if match := re.fullmatch(f"({NUMBER}) or (?:less|fewer)", size):
        return Condition(amount, number(match[1]) + 1, negated=True)
    if size == "no":
        return Condition(amount, 1, negated=True)
    return Condition(amount, number(size.removesuffix(" or more").removeprefix("at least ")))


_SIZE: Final = rf"({NUMBER} or (?:more|less|fewer)|at least {NUMBER}|an?|no)"


def _about_things(text: str, said: Mentions) -> Condition | None:
    holders = "(you control|an opponent controls|defending player controls)"
    if match := re.fullmatch(f"{holders} (?:{_SIZE} |(?=another ))(.+)", text):
        size, things = match[2] or "a", re.sub(" or an? ", " or ", match[3])
        if " and " in things or (match[1] != "you control" and size not in ("a", "an")):
            raise Unread  # several opponents would have to be counted one by one
        return _compared(size, count(f"{things} {match[1]}", said))
    if match := re.fullmatch(f"you have {_SIZE} life", text):
        return _compared(match[1], Amount(per="life"))
    text = re.sub(" in hand$", " in your hand", text)
    if match := re.fullmatch(
        f"(?:there are|there is|there's|you have) {_SIZE} (.+ in your .+)", text
    ):
        return _compared(match[1], count(match[2], said))
    if match := re.fullmatch(f"{_SIZE} (.+) (?:is|are) (in your graveyard)", text):
        return _compared(match[1], count(f"{match[2]} {match[3]}", said))
    if match := re.fullmatch(f"x is {_SIZE}", text):
        return _compared(match[1], said.amount("x"))
    if (match := re.fullmatch("it's an? (.+ card)", text)) and said.looking == 1 and not said.it:
        among = noun(match[1], of_cards=True)._replace(side="you", zone="seen")
        return Condition(Amount(1, "count", among), 1)
    return None


def _about_the_turn(text: str, said: Mentions) -> Condition | None:
    def happened(event: str, who: str, size: str | None = None) -> Condition:
        amount = Amount(1, "history", Filter(side=_SIDES[who]), word=event)
        return _compared(size or "a", amount)

    if match := re.fullmatch("it's (not )?your turn", text):
        return Condition(Amount(per="turn"), 1, bool(match[1]))
    if re.fullmatch("(?:~|it) was kicked", text) and (text[0] == "~" or said.it == SELF):
        said.it = said.it or (None if said.is_spell else SELF)
        return Condition(Amount(per="kicked"), 1)
    if not text.endswith(" this turn"):
        return None
    text = re.sub("'ve| has| have", "", text.removesuffix(" this turn"))
    if match := re.fullmatch(f"{_WHO} (gained|lost) (?:{_SIZE} )?life", text):
        return happened("gain" if match[2] == "gained" else "lose", match[1], match[3])
    if match := re.fullmatch(f"{_WHO} (?:was|were) dealt damage", text):
        return happened("hurt", match[1])
    if match := re.fullmatch(f"you (cast|drawn) {_SIZE} (?:spell|card)s?", text):
        return happened("cast" if match[1] == "cast" else "draw", "you", match[2])
    if re.fullmatch("you (?:didn't|haven't) cast a spell", text):
        return happened("cast", "you", "no")
    if re.fullmatch("you attacked(?: with a creature)?", text):
        return happened("attacks", "you")
    return happened("dies", "a player") if text == "a creature died" else None


def _about_a_permanent(text: str, said: Mentions) -> Condition | None:
    match = re.fullmatch(
        "(.+?) (is|was|isn't|wasn't|has|had) (.+)", re.sub("^it's ", "it is ", text)
    )
    if not match or "target" in match[1]:
        return None
    of, rest = said.one(match[1]), match[3]
    if (of == SELF and said.is_spell) or (
        match[2].startswith(("was", "had")) and of not in said.gone
    ):
        raise Unread
    if match[2] in ("has", "had"):
        if counted := re.fullmatch(f"{_SIZE} ({COUNTER}) on it", rest):
            return _compared(counted[1], count(f"{counted[2]} on it", said))
        if rest not in ALL_KEYWORDS:
            raise Unread
        among = Filter(((rest,),))
    elif kind := re.fullmatch("an? (.+)", rest):
        among = on_battlefield(re.sub(" or an? ", " or ", kind[1]))
    else:
        among = described(Filter(), rest.replace(" or ", "|"))
    return Condition(Amount(1, "fits", among, of), 1, match[2].endswith("n't"))
