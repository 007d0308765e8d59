"""A table, driven through the messages that a browser would send."""

import json

import ipywidgets as w
from ipycanvas import Canvas

import cardcrawl as cc
from cardcrawl.widgets.bridge import Bridge


class Driver:
    def __init__(self, *arguments, **keywords):
        self.table = cc.play(*arguments, **keywords)

    def find(self, kind, root=None):
        root = root or self.table
        if "cc-hidden" not in root._dom_classes:
            if isinstance(root, kind):
                yield root
            for child in getattr(root, "children", ()):
                yield from self.find(kind, child)

    def field(self, kind, description=""):
        return next(it for it in self.find(kind) if it.description == description)

    @property
    def text(self):
        return " ".join(html.value for html in self.find(w.HTML))

    @property
    def buttons(self):
        return [button.description for button in self.find(w.Button)]

    @property
    def bridge(self):
        return next(self.find(Bridge))

    def press(self, *labels):
        for label in labels:
            next(it for it in self.find(w.Button) if label in it.description).click()

    def keys(self, *keys):
        for key in keys:
            self.bridge._handle_custom_msg({"key": key}, [])

    def upload(self, kind, content, name="file.txt", piece=1000):
        for at in range(0, len(content), piece):
            message = {
                "upload": kind,
                "name": name,
                "offset": at,
                "last": at + piece >= len(content),
            }
            self.bridge._handle_custom_msg(message, [content[at : at + piece]])

    def click(self, x, y):
        event = {"event": "mouse_down", "x": 2 * x, "y": 2 * y}
        next(self.find(Canvas))._handle_custom_msg(event, [])

    def record_frames(self):
        frames = []
        manager = next(self.find(Canvas))._canvas_manager
        manager.send = lambda _, buffers: frames.append(json.loads(bytes(buffers[0])))
        return frames
