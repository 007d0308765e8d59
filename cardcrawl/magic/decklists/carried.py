"""Lists that carry their own cards: MTGJSON's deck files, and text as `make_deck` reads it."""

import io
from typing import Final

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.magic.card_files import card_lines, make_deck
from cardcrawl.magic.catalogue.index import Index
from cardcrawl.magic.catalogue.listings import gather
from cardcrawl.magic.catalogue.streaming import CardStream
from cardcrawl.magic.decklists.drafts import Board, Draft, Entry

_BOARDS: Final[dict[str, Board]] = {
    "mainBoard": "main",
    "sideBoard": "sideboard",
    "commander": "commanders",
}


_BLANK: Final = ("manaCost", "text", "power", "toughness", "loyalty", "defense")


def read_defined(text: str) -> Draft:
    deck = make_deck(text)
    placed = zip(card_lines(text), deck.counts, strict=True)
    entries = [Entry(line, count, card.name) for line, (card, count) in placed]
    return Draft(deck.name, deck.about, entries, own_cards=Index.of(deck.cards))


def read_mtgjson(text: str) -> Draft:
    stream = CardStream(io.BytesIO(text.encode("utf-8", "replace")))
    found = list(stream)
    if not any(key in _BOARDS for key, _ in found):
        what = "card data, for `read_cards`" if found else "no deck file from MTGJSON"
        raise CardcrawlError(f"This JSON is {what}. A deck file has its cards in `mainBoard`.")
    draft = Draft(stream.title, place="Entry")
    fronts = [str(record["name"]) for _, record in found if record.get("side") in (None, "a")]
    faces = {(str(record["name"]), str(record.get("side"))) for _, record in found}
    records, has_front = [record for _, record in found], set(fronts)
    for number, (key, record) in enumerate(found, 1):
        name = str(record["name"])
        if key == "displayCommander" or (record.get("side", "a") != "a" and name in has_front):
            continue
        draft.add(number, name, str(record.get("count", 1)), name, _BOARDS.get(key, "aside"))
        if record.get("side") == "a" and (name, "b") not in faces:
            back = name.partition(" // ")[2]
            missing = {"faceName": back, "type": "which the deck file does not give"}
            records.append({**record, "side": "b", **dict.fromkeys(_BLANK, ""), **missing})
    draft.own_cards = Index(*gather(records))
    return draft
