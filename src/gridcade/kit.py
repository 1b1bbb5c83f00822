"""All that you need to write a game of your own. `gridcade new dodge.py` starts one."""

from gridcade.app.conformance import check_game
from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Setup, Status
from gridcade.engine.input import ARROWS, Button, Input, hold, press
from gridcade.engine.palette import Color, mix, mix_pixels
from gridcade.engine.sound import Sound, Tune
from gridcade.engine.sprite import CLEAR, DOTS, Sprite, outlined, redrawn
from gridcade.formats.sprites import load_sheet, load_sprite

__all__ = [
    "ARROWS",
    "CLEAR",
    "DOTS",
    "HEIGHT",
    "LINE",
    "WIDTH",
    "Button",
    "Canvas",
    "Color",
    "Control",
    "GameSpec",
    "Hold",
    "Input",
    "Pos",
    "Rect",
    "Rng",
    "Setup",
    "Sound",
    "Sprite",
    "Status",
    "Tune",
    "check_game",
    "hold",
    "load_sheet",
    "load_sprite",
    "mix",
    "mix_pixels",
    "outlined",
    "press",
    "redrawn",
]
