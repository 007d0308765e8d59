"""The line in every table and lesson box that says whose work is kept, and that keeps it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

import traitlets
from anywidget import AnyWidget

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.store.records import checked_name, same_name
from cardcrawl.store.store import Store
from cardcrawl.widgets import markup
from cardcrawl.widgets.keeping.browser_copy import browser_copy

_HERE: Final = Path(__file__).parent
_COPY_IT: Final = "Copy the code before you leave."


class Gift(NamedTuple):
    """Text for the clipboard, or with a `file` name to download."""

    text: str
    file: str = ""


class Keeper(AnyWidget):
    """Serves the box around it that has the class `cc-keeps`. `keeper.js` is the other half.

    A button there with `data-ask` calls that one of `asks`, with its value or its field's text,
    once the store is up to date. The page also says so when the kernel does not answer.
    """

    _esm = (_HERE / "keeper.js").read_text(encoding="utf-8")
    _css = (_HERE / "keeper.css").read_text(encoding="utf-8")

    html = traitlets.Unicode().tag(sync=True)
    standby = traitlets.Unicode(help="A code to show if the kernel falls silent.").tag(sync=True)
    store_id = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, store: Store, asks: Mapping[str, Callable[[str], Gift | None]], is_shown: bool = True
    ) -> None:
        super().__init__(store_id=store.id)
        self._store, self._browser, self._is_shown = store, browser_copy(store), is_shown
        self._asks = {**asks, "become": self._become, "dismiss": self._dismiss}
        self._own_trouble, self.has_met_a_page = "", False
        self._unwatch: Callable[[], None] | None = store.watch(self._draw)
        self.on_msg(self._receive)
        self._draw()

    @property
    def is_keeping(self) -> bool:
        is_on_disk = self._store.has_disk and not self._store.disk_trouble
        return not self._own_trouble and (is_on_disk or not self._browser.is_blocked)

    def offer(self, action: Callable[[str], Gift | None]) -> str:
        """Add to the asks. Returns the new one's name, for a button."""
        self._asks[name := str(len(self._asks))] = action
        return name

    def show(self, trouble: str) -> None:
        """Say why the work in this box cannot be kept, if so."""
        if trouble != self._own_trouble:
            self._own_trouble = trouble
            self._draw()

    def pong(self) -> None:
        """Tell the page that the kernel has heard it."""
        self.send({"pong": True})

    def close(self) -> None:
        if unwatch := getattr(self, "_unwatch", None):
            self._unwatch, self._asks = None, {}
            unwatch()
            self._browser.forget(self.send)
        super().close()

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        with self._store.lock:
            if "ping" in message:
                self.pong()
            elif "held" in message:
                self._browser.hear(message, self.send)
                self.has_met_a_page = True
            elif "blocked" in message:
                self._browser.is_blocked = bool(message["blocked"])
                self._store.call_listeners()
            elif "ask" in message:
                self._answer(message["ask"], message["value"], message["id"])

    def _answer(self, ask: str, value: str, asker: str) -> None:
        reply = {"reply": asker}
        try:
            self._store.sync()
            if gift := self._asks[ask](value):
                reply |= gift._asdict()
        except CardcrawlError as error:
            reply["error"] = str(error)
        finally:
            self.send(reply)

    def _become(self, typed: str) -> None:
        name = checked_name(typed)
        if same_name(name, self._store.owner):
            raise CardcrawlError("That is who is working now." if name else "Type a name first.")
        self._store.turn_to(name)

    def _dismiss(self, _: str) -> None:
        self._store.clear_notices()

    def _draw(self) -> None:
        if not self._is_shown:
            return
        store = self._store
        notices = [markup.tag("span", f"{text} ") for text in store.notices]
        notices += [markup.button("OK", ask="dismiss", value="")] * bool(notices)
        trouble, css = self._trouble(), "cc-restored" * store.has_restored
        self.html = (
            f"<details><summary>{markup.tag('span', self._whose(), css)} "
            f"<u>Start as someone else</u></summary>{self._form()}</details>"
            + (markup.tag("div", trouble, "cc-alert") if trouble else "")
            + (markup.group("cc-alert", *notices) if notices else "")
        )

    def _whose(self) -> str:
        owner = self._store.owner
        if self._store.has_restored:
            whose = f"{owner}'s work" if owner else "Earlier work, with no name,"
            return f"{whose} was restored. Not yours?"
        if not self.is_keeping:
            return f"Working as {owner}." * bool(owner)
        return f"Kept as you go, for {owner}." if owner else "Kept as you go."

    def _form(self) -> str:
        field = '<input type="text" aria-label="Who is working" placeholder="Name">'
        others = [
            markup.button(name or "No name", ask="become", value=name)
            for name in self._store.others()
        ]
        return (
            markup.tag("p", "The work here is put aside, and comes back under its own name.")
            + markup.group("cc-fields", field, markup.button("Switch", "cc-enter", ask="become"))
            + (markup.group("cc-fields", "Or go back to", *others) if others else "")
        )

    def _trouble(self) -> str:
        disk = f"the disk cannot be written ({self._store.disk_trouble})"
        browser = "this browser's storage is blocked or full"
        if self._own_trouble:
            return f"This game is not being kept. {self._own_trouble}"
        if not self.is_keeping:
            causes = f"{disk}, and {browser}" if self._store.has_disk else browser
            return f"Your work is not being kept: {causes}. {_COPY_IT}"
        if self._store.disk_trouble:
            return f"Your work is not being kept on disk, only in this browser: {disk}."
        if self._browser.is_blocked:
            return (
                f"Your work is not being kept in this browser, only on disk: {browser}. "
                "On Binder, copy the code before you leave."
            )
        return ""
