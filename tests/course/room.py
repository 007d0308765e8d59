"""Several kernels at one browser, which passes on reports as keeper.js does."""

import tempfile

from cardcrawl import course
from cardcrawl.store import store as stores
from tests.course.test_progress import name, seen
from tests.widgets.driver import BoxDriver, Driver


class Room:
    def __init__(self, monkeypatch, tmp_path, site):
        self.patch, self.tmp, self.site = monkeypatch, tmp_path, site
        self.records, self.owner, self.tabs = {}, None, []
        self.blocked, self.now = False, stores._now()
        monkeypatch.setattr(stores, "_now", self.clock)
        monkeypatch.chdir(tmp_path)

    def clock(self):
        self.now += 1
        return self.now

    def kernel(self):
        self.now += 60_000
        if self.site:
            self.patch.setenv("CARDCRAWL_STORE", tempfile.mkdtemp(dir=self.tmp))
        stores._store_in.cache_clear()
        store = stores.current_store()
        store.has_disk = not self.site
        self.now += 5_000
        return store

    def lesson(self, number=1, cells=lambda lesson: None):
        """Run All: `cells` runs before the page can speak."""
        tab = Tab(self)
        tab.lesson = course.lesson(number)
        cells(tab.lesson)
        tab.box = BoxDriver(tab.lesson.exercise(1))
        tab.own = BoxDriver(tab.lesson.exercise(len(tab.lesson.exercises)))
        tab.panel = BoxDriver(tab.lesson.progress())
        return tab.show(tab.panel)

    def lobby(self, **given):
        tab = Tab(self)
        tab.box = Driver(**given)
        return tab.show(tab.box)

    def close(self):
        self.tabs.clear()

    def settle(self):
        for _ in range(60):
            if not (due := [it for it in self.tabs if it.due]):
                return
            due[0].report()
        raise AssertionError("the tabs never come to rest")


class Tab:
    def __init__(self, room):
        self.room, self.store = room, room.kernel()
        self.told, self.owner, self.due = set(), ..., True

    def show(self, ui):
        self.keeper = ui.keeper
        self.keeper.send = self.obey
        self.room.tabs.append(self)
        self.room.settle()
        return self

    def report(self):
        room, self.due = self.room, False
        if room.blocked:
            self.keeper._handle_custom_msg({"blocked": True}, [])
            self.keeper._handle_custom_msg({"held": [], "records": {}, "owner": None}, [])
            return
        switched, self.owner = self.owner not in (..., room.owner), room.owner
        new = {k: v for k, v in room.records.items() if k not in self.told}
        message = {
            "held": [*room.records],
            "records": new,
            "owner": room.owner,
            "switched": switched,
        }
        self.keeper._handle_custom_msg(message, [])

    def obey(self, message):
        room = self.room
        self.told.update(message.get("heard") or message.get("add", ()))
        if "add" in message and not room.blocked:
            room.records |= message["add"]
            for it in message["remove"]:
                room.records.pop(it, None)
            if "owner" in message:
                room.owner = self.owner = message["owner"]
            for tab in room.tabs:
                tab.due |= tab is not self

    def check(self, number, text):
        self.lesson.check(number, text)
        self.room.settle()

    def switch(self, who):
        self.box.press("Switch", typed=who)
        self.room.settle()

    def name(self, who):
        name(self.panel, who)
        self.room.settle()

    def press(self, label):
        self.panel.press(label)
        self.room.settle()

    @property
    def asks(self):
        return "Was it yours?" in self.panel.words

    def of(self, who):
        return seen(self.lesson._book._work_of(who).code()).answers
