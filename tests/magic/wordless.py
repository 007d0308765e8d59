"""A script without the printed text that it keeps for labels, so that wordings can be compared."""


def wordless(value):
    if not isinstance(value, tuple):
        return value
    if not hasattr(value, "_fields"):
        return tuple(map(wordless, value))
    fields = {name: wordless(part) for name, part in value._asdict().items() if name != "text"}
    return {**fields, "manual_text": len(fields.get("manual_text", ()))}
