"""The SVG painter, for states outside a live kernel."""

from collections.abc import Iterable
from html import escape
from typing import Final

from cardcrawl.art.shapes import Box, Circle, Group, Path, Shape, Text

# JupyterLab shows an SVG as an image of its stated size, and cuts off what is too wide.
_WIDEST_IMAGE: Final = 720


def to_svg(shapes: Iterable[Shape], width: float, height: float, title: str) -> str:
    """A whole picture. `title` is what a screen reader says."""
    scale = _WIDEST_IMAGE / max(width, _WIDEST_IMAGE)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * scale:g}" height="{height * scale:g}" role="img" '
        f'style="width:100%;max-width:{width:g}px;height:auto" '
        f'stroke-linejoin="round" stroke-linecap="round">'
        f"<title>{escape(title)}</title>{''.join(map(_element, shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Group(shapes, x, y, scale, turn, stretch):
            move = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale * stretch:g} {scale:g})"
            return f'<g transform="{move}">{"".join(map(_element, shapes))}</g>'
        case Text(text, x, _, size, fill, anchor, bold, font):
            return (
                f'<text x="{x:g}" y="{shape.baseline:g}" font-size="{size:g}" '
                f'fill="{escape(fill)}" text-anchor="{anchor}" font-family="{escape(font)}" '
                f'font-weight="{"bold" if bold else "normal"}">{escape(text)}</text>'
            )
        case Path(d):
            return f'<path d="{escape(d)}" {_paint(shape)}/>'
        case Circle(x, y, radius):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {_paint(shape)}/>'
        case Box(x, y, w, h, radius):
            place = f'x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{radius:g}"'
            return f"<rect {place} {_paint(shape)}/>"


def _paint(shape: Path | Circle | Box) -> str:
    fill = f'fill="{escape(shape.fill) or "none"}"'
    if not shape.stroke:
        return fill
    return f'{fill} stroke="{escape(shape.stroke)}" stroke-width="{shape.width:g}"'
