"""Card data: from the files of Scryfall and MTGJSON to playable cards."""
