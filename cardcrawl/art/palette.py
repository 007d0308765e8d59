"""The colours that make the tables one family. A table brings its own dark ground, so it
reads the same under light and dark notebook themes."""

from typing import Final

INK: Final = "#241c26"
NIGHT: Final = "#191822"
STONE: Final = "#272634"
MORTAR: Final = "#1f1e2a"
WELL: Final = "#15141dcc"
EDGE: Final = "#4a485f"
SHADOW: Final = "#00000059"
VEIL: Final = "#100f17c4"
SHINE: Final = "#ffffff66"

PAPER: Final = "#f6ecd6"
MUTED: Final = "#b5b1c7"
FADED_INK: Final = "#62555a"
BONE: Final = "#f3eedd"
WHITE: Final = "#ffffff"

GOLD: Final = "#f2c14e"
DARK_GOLD: Final = "#b07d1e"
BLOOD: Final = "#b3261e"
RED: Final = "#e5484d"
GREEN: Final = "#6fcf8a"
STEEL: Final = "#c9dcee"
BLUE: Final = "#5cc3f5"
WOOD: Final = "#9a6134"
VIOLET: Final = "#8f6be0"
