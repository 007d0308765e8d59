"""What a table shows between one person's decisions: the bots' replay, and the curtain."""

from cardcrawl.art import palette as colour
from cardcrawl.art.parts import CARD_BACK, button, wall
from cardcrawl.art.scene import Area, Command, HotSpot, Scene
from cardcrawl.art.shapes import SERIF, Text


def offer_skip(scene: Scene, told: str) -> None:
    """Turn a scene into a moment of a replay, where a click anywhere skips the rest."""
    skip = HotSpot(Area(0, 0, scene.width, scene.height), "Skip ahead", Command("skip"), "s")
    if scene.layers:
        corner = Area(scene.width - 112, scene.height - 48, 102, 38)
        button(scene, skip._replace(area=corner), "Skip »")
    scene.prompt, scene.spots = told or "The others are playing.", [skip]


def curtain(width: int, height: int, name: str) -> Scene:
    """Hides one person's cards until the next has the screen. A size of 0 draws nothing."""
    scene = Scene(width, height, f"Pass the screen to {name}. Everyone else, look away.")
    x, y = width / 2, min(height / 2, 260)
    ready = HotSpot(
        Area.around(x, y + 120, 280, 50), f"I am {name}: show my cards", Command("ready"), "c"
    )
    if not width:
        scene.spots.append(ready)
        return scene
    scene.add(
        wall(width, height),
        *(CARD_BACK.at(x + 44 * n, y - 108 + 7 * abs(n), 0.56, 14 * n) for n in (-1, 1, 0)),
        Text("Pass the screen to", x, y + 4, 20, colour.PAPER),
        Text(name, x, y + 48, 40, colour.GOLD, bold=True, font=SERIF).within(width - 30),
    )
    button(scene, ready, "Show my cards", "main")
    return scene
