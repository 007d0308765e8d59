"""Draws a game's parts."""

from collections import Counter
from dataclasses import replace
from random import Random

from cardcrawl.art import palette as colour
from cardcrawl.art import parts as art
from cardcrawl.art.cells import paged
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.emblems import CROWN, SKULL, TORCH
from cardcrawl.art.parts import CARD_BACK, CARD_GAP, CARD_HEIGHT, CARD_WIDTH
from cardcrawl.art.scene import Area, Command, HotSpot, Play, Pose, Scene, Sprite, Stage
from cardcrawl.art.shapes import SERIF, Box, Text, both, group, text_width
from cardcrawl.core.cards import Card
from cardcrawl.core.state import CHANCE, OpenView, View
from cardcrawl.core.wording import listed
from cardcrawl.kit.table.controls import Choices, next_key
from cardcrawl.kit.table.faces import face
from cardcrawl.kit.table.layout import NARROW, WIDE, card_cells, layout
from cardcrawl.kit.table.parts import CardFace, Die, Gauge, Heap, Row, laid, picture_named


class TableScene:
    def __init__(self, view: View, stage: Stage) -> None:
        self.view, self.stage, self.parts = view, stage, laid(view)
        shown = {it.card for row in self.parts.rows for it in row.faces if it}
        shown |= {it.top for it in self.parts.beside if isinstance(it, Heap) and it.top}
        self.choices = Choices(view, stage, shown)
        self.hinted = self.choices.named(stage.hint)
        self.scene = Scene(*(NARROW if stage.narrow else WIDE), view.rules.narrator.prompt(view))
        self.copies: Counter[Card] = Counter()
        # Where new cards come from, and where old ones go.
        self.deck: Pose | None = None
        self.rival: Pose | None = None
        self.discards: Pose | None = None

    def draw(self) -> Scene:
        scene, parts, stage = self.scene, self.parts, self.stage
        places = layout(parts, stage.narrow, self.choices.tray_height)
        scene.add(art.wall(scene.width, scene.height))
        before = laid(stage.recent[0].before).gauges if stage.recent else []
        for gauge, area in zip(parts.gauges, places.gauges, strict=False):
            self._gauge(gauge, area, next((it for it in before if it.title == gauge.title), gauge))
        for part, area in zip(parts.beside, places.beside, strict=False):
            self._beside(part, area)
        last, scene.spots = scene.spots, []  # the arrow keys come to the rows first
        for number, (row, area) in enumerate(zip(parts.rows, places.rows, strict=True)):
            self._row(row, area, f"row {number}")
        self.choices.draw_tray(scene, places.tray)
        scene.spots += last
        if self.view.to_act is None:
            self._ending()
        if not stage.live:
            scene.spots.clear()
        return scene

    def _gauge(self, gauge: Gauge, area: Area, before: Gauge) -> None:
        bar, scene = area._replace(x=area.x + area.h + 4, w=area.w - area.h - 4), self.scene
        sign = picture_named(gauge.picture).at(area.x + area.h / 2, bar.centre[1], area.h / 104)
        scene.add(sign, art.well(bar))
        fill = "#c9343b" if gauge.picture == "heart" else "#96690f"
        for value, paint in (before.value, "#f3eedd4d"), (gauge.value, fill):
            if gauge.most and value > 0:
                full = bar.grown(-3)
                scene.add(Box(*full._replace(w=full.w * min(1, value / gauge.most)), 7, paint))
        amount = f"{gauge.value}" + f" / {gauge.most}" * (gauge.most is not None)
        self._named(gauge.title, amount, bar.grown(-8))

    def _named(self, title: str, amount: str, area: Area) -> None:
        """A title at the left, which gives way to a number at the right."""
        y = area.centre[1]
        number = Text(amount, area.x + area.w, y, 16, colour.WHITE, "end", True).cut_to(area.w - 20)
        room = area.w - 4 - text_width(number.text, number.size, True)
        self.scene.add(Text(title, area.x, y, 16, colour.WHITE, "start").cut_to(room), number)

    def _beside(self, part: Heap | Die, area: Area) -> None:
        amount = "" if isinstance(part, Die) else str(part.count)
        if self.stage.narrow:
            place, room = area._replace(w=40 if amount else 54), area.w - (44 if amount else 56)
            at = area.x + area.w - room, area.centre[1]
            title = Text(part.title, at[0], at[1] - 10 * bool(amount), 14, colour.MUTED, "start")
            count = Text(amount, at[0], at[1] + 10, 19, colour.WHITE, "start", True)
        else:
            place, room = (
                Area.around(*area.centre, area.w, min(area.h, 190 if amount else 116)),
                area.w,
            )
            place = place._replace(h=place.h - 42)
            at = area.centre[0], place.y + place.h
            title = Text(part.title, at[0], at[1] + 12, 15, colour.MUTED)
            count = Text(amount, at[0], at[1] + 31, 19, colour.WHITE, bold=True)
        self.scene.add(title.cut_to(room), count.cut_to(room))
        if isinstance(part, Die):
            self._die(part, Pose(*place.centre, min(1.1, place.w / 80, place.h / 80)))
        else:
            self._heap(part, place)

    def _die(self, part: Die, pose: Pose) -> None:
        """The same face twice running tumbles too, unless the second roll may be a secret."""
        backwards = enumerate(reversed(self.stage.recent))
        times = (self.stage.serial - n for n, it in backwards if it.step == f"roll {part.face}")
        key = pose, part.face, isinstance(self.view, OpenView) and next(times, 0)
        is_new = part.face and (key[2] or not isinstance(self.view, OpenView))
        faces = tumble(part.sides, part.face or 1) if is_new else ()
        enters = pose._replace(turn=-180) if is_new else None
        self.scene.add(Sprite(key, die(part.sides, part.face), pose, enters, faces=faces))

    def _heap(self, heap: Heap, place: Area) -> None:
        pose = Pose(*place.centre, min(place.w / (CARD_WIDTH + 10), place.h / (CARD_HEIGHT + 10)))
        edges = [art.card_blank(colour.MUTED, colour.INK, 3)] * min(heap.count // 2, 3)
        self.scene.add(
            group(*(it._replace(y=it.y + 9 - 3 * n) for n, it in enumerate(edges))).at(*pose)
        )
        self.scene.add((CARD_BACK if heap.count and not heap.face_up else CARD_GAP).at(*pose))
        if heap.face_up:
            self.discards = pose
        else:
            self.deck = self.deck or pose
        place = Area.around(*place.centre, min(place.w, place.h), place.h)
        if heap.top:
            self._card(CardFace(heap.top), place, pose.scale, False, in_row=False)
        if heap.known and "deck" in self.stage.commands and heap.top not in self.choices.usable:
            self.scene.spots[:] = [it for it in self.scene.spots if it.area != place]
            self.scene.spots.append(HotSpot(place, f"Look through {heap.title}", Command("deck")))

    def _row(self, row: Row, area: Area, name: str) -> None:
        scene, faces = self.scene, row.faces
        cells, scale = card_cells(area.grown(-3), len(faces) or 1)
        words = row.title + f" ({len(faces)})" * (None in faces)
        if cells[0].x - area.x < 16 + text_width(words, 15, True):  # no room beside the title
            inner = Area(area.x + 4, area.y + 21, area.w - 8, area.h - 25)
            cells, scale = card_cells(inner, len(faces) or 1)
        title = Text(words, area.x + 12, area.y + 13, 15, colour.GOLD, "start", True, SERIF)
        scene.add(art.well(area), title.cut_to(area.w - 24))
        if cells[0].x - area.x > 100 and area.h > 130 and row is self.parts.rows[0]:
            scene.add(both(TORCH.at(area.w / 2 - 56, 10, 0.7)).at(*area.centre))
        if not any(faces):  # backs need no pages
            faces = faces[: len(cells)]
        hinted = {n for n, it in enumerate(faces) if it and it.card in self.hinted}
        is_active = any(it.card in self.choices.wanted for it in faces if it)
        for n, cell in paged(scene, self.stage, range(len(faces)), cells, row.title, hinted, name):
            if look := faces[n]:
                self._card(look, cell, scale, is_active)
            else:
                self.rival = pose = Pose(*cell.centre, scale)
                scene.add(Sprite((name, n), CARD_BACK, pose, self.deck))

    def _card(
        self, look: CardFace, cell: Area, scale: float, among_active: bool, in_row: bool = True
    ) -> None:
        card, choices, pose = look.card, self.choices, Pose(*cell.centre, scale)
        label, action = choices.click(look)
        if choices.picked and isinstance(action, Play):
            look = replace(look, caption=label.partition(": ")[2] or action.step.verb.capitalize())
        drawing = face(look, scale)
        if among_active and card not in choices.wanted:
            drawing = group(*drawing.shapes, art.card_blank("#15141d80"))
        was_played = any(
            card in step.args and before.to_act not in (CHANCE, before.seat)
            for before, step, _ in self.stage.recent
        )
        enters = (self.rival if was_played else self.deck) or pose._replace(scale=scale / 2)
        leaves = self.discards or pose._replace(scale=0.01)
        self.copies[card] += 1
        self.scene.add(Sprite((card, self.copies[card]), drawing, pose, enters, leaves, CARD_BACK))
        outline = Area.around(*cell.centre, CARD_WIDTH * scale, CARD_HEIGHT * scale)
        if card in choices.picked:
            self.scene.add(art.ring(outline, colour.GOLD))
        elif card in self.hinted:
            self.scene.add(art.hint_mark(outline))
        key = next_key(self.scene) if card in choices.usable and in_row else ""
        self.scene.spots.append(HotSpot(cell, label, action, key))

    def _ending(self) -> None:
        view, scene, rng = self.view, self.scene, Random(0)
        (scores, winners), *others = {
            (it.scores, it.winners) for it in (view.sample(rng) for _ in range(24))
        }
        title, sentence, score = "Game over", "", ""
        if len(scores) == 1 and not others:
            title, score = "Victory" if winners else title, f"Score {scores[0]}"
            sentence = " · ".join(map(str, self.parts.gauges))
        elif not others:
            names = [view.rules.seat_name(seat) for seat in range(len(scores))]
            title = f"{names[winners[0]]} wins" if len(winners) == 1 else title
            sentence = listed(f"{name} scored {n}" for name, n in zip(names, scores, strict=True))
            score = " – ".join(map(str, scores))
        area = Area.around(scene.width / 2, scene.height / 2, min(420, scene.width - 20), 256)
        emblem = CROWN if winners and not others else SKULL
        art.ending(scene, area, emblem, [title, sentence, score], art.last_offers(area, self.stage))
