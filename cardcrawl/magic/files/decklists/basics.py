"""The basic lands, which every list may use with no card data."""

from functools import cache

from cardcrawl.magic.files.catalogue.index import Index
from cardcrawl.magic.files.catalogue.listings import Listing, Printed
from cardcrawl.magic.text.subtypes import LAND_MANA


@cache
def basic_lands() -> Index:
    faces = []
    for prefix, kind in ("", "Basic Land"), ("Snow-Covered ", "Basic Snow Land"):
        faces += [Printed(prefix + it.title(), f"{kind} — {it.title()}") for it in LAND_MANA]
        faces.append(Printed(f"{prefix}Wastes", kind, text="{T}: Add {C}."))
    return Index(Listing((face,)) for face in faces)


def is_basic(name: str) -> bool:
    return bool(basic_lands().find(name))
