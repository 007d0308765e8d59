"""Reading a scene, without a browser."""

from cardcrawl.art.scene import Stage
from cardcrawl.art.shapes import Group, Text


def scene_of(state, **stage):
    return state.rules.scene(state.view(0), Stage(live=True, **stage))


def words(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from words(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text
