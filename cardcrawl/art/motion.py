"""The frames between two scenes."""

from cardcrawl.art.scene import Pose, Scene, Sprite
from cardcrawl.art.shapes import Group, Shape


class Motion:
    """A new scene split into what stands still and what moves there from the old one."""

    def __init__(self, old: Scene | None, new: Scene) -> None:
        before = {it.key: it for it in old.layers if isinstance(it, Sprite)} if old else {}
        self.still: list[Shape] = []
        self._flights: list[tuple[Sprite, Pose, Pose, bool]] = []
        for layer, at_rest in zip(new.layers, new.shapes(), strict=True):
            if isinstance(layer, Sprite):
                known = before.pop(layer.key, None)
                start = known.pose if known else layer.enters
                if start and start != layer.pose:
                    self._flights.append((layer, start, layer.pose, known is None))
                    continue
            self.still.append(at_rest)
        self._flights[:0] = [(it, it.pose, it.leaves, False) for it in before.values() if it.leaves]

    @property
    def is_still(self) -> bool:
        return not self._flights

    def moving(self, progress: float) -> list[Shape]:
        """The moving sprites, at a `progress` from 0 to 1."""
        shapes: list[Shape] = []
        for sprite, start, end, is_new in self._flights:
            x, y, scale, turn = _between(start, end, progress)
            art, stretch = _entering(sprite, progress) if is_new else (sprite.art, 1)
            shapes.append(Group(art.shapes, x, y, scale, turn, stretch))
        return shapes

    def is_crossed(self, scene: Scene, x: float, y: float, progress: float) -> bool:
        """Whether a card that is sliding to another hot spot covers this point."""
        here = scene.spot_at(x, y)
        for sprite, start, end, is_new in self._flights:
            now, own = _between(start, end, progress), scene.spot_at(end.x, end.y)
            stays = not is_new and end == sprite.pose
            if (
                stays
                and own
                and own != here
                and own.area.holds(x + end.x - now.x, y + end.y - now.y)
            ):
                return not own.area.holds(x, y)
        return False


def _between(start: Pose, end: Pose, progress: float) -> Pose:
    eased = 1 - (1 - progress) ** 2
    return Pose(*(a + (b - a) * eased for a, b in zip(start, end, strict=True)))


def _entering(sprite: Sprite, progress: float) -> tuple[Group, float]:
    if sprite.faces and progress < 0.75:
        return sprite.faces[int(progress / 0.75 * len(sprite.faces))], 1
    if sprite.back and progress < 0.6:
        return sprite.back if progress < 0.3 else sprite.art, max(0.1, abs(progress / 0.3 - 1))
    return sprite.art, 1
