"""What flies and burns: bolts, pick-ups, flames and explosions."""

from functools import cache

import numpy as np

from gridcade.core.palette import Color
from gridcade.drawing.sprite import CLEAR, Sprite
from gridcade.games.shapes import GRAIN, dot_places
from gridcade.games.shooter.art.noise import clouds
from gridcade.games.shooter.art.plating import Plate, craft, dome, plate
from gridcade.games.shooter.ship import PickupKind

FRAMES = 8  # Of an explosion.

_FIRE = (Color.WHITE, Color.YELLOW, 0xFFB040, Color.ORANGE, Color.BROWN, Color.SLATE)

BOLT = Sprite("w a", glyph="|", fine=".ww. awwa awwa awwa .aa. .aa. .bb. .BB.")

CORE = Sprite(
    "1",
    glyph="+",
    colors={"1": 0x20FF60},
    fine="..KKKK.. .K1111K. K11ww11K K1wwww1K K1wwww1K K11ww11K .K1111K. ..KKKK..",
)

FLAMES = (
    Sprite(
        "a.a b.b",
        glyph="",
        fine="""
        awwa....awwa
        awwa....awwa
        bawb....bwab
        baab....baab
        .aa......aa.
        .bb......bb.
        .bb......bb.
        .B........B.
        """,
    ),
    Sprite(
        "a.a ...",
        glyph="",
        fine="""
        awwa....awwa
        bwwb....bwwb
        baab....baab
        .aa......aa.
        .bb......bb.
        ..B......B..
        ............
        ............
        """,
    ),
)


@cache
def pickup(gift: PickupKind) -> Sprite:
    match gift:
        case PickupKind.REPAIR:
            arm = (0.5, 2), (1.5, 2), (1.5, 3), (0.5, 3)
            cross = plate("w", (0, 1), (0.5, 1), *arm, (0.5, 4), (0, 4))
            return _badge(".ggg. ggwgg gwwwg ggwgg .ggg.", "+", "lg", cross)
        case PickupKind.POWER:
            chevron = plate("K", (0, 0.9), (1.4, 2.6), (1.4, 3.8), (0, 2.4))
            return _badge("..y.. .ywy. ywwwy .ywy. .yyy.", "P", "wy", chevron)
        case PickupKind.SHIELD:
            crest = plate("w", (0, 1.2), (1.25, 1.2), (1.25, 2.8), (0, 4))
            return _badge(".bbb. bwwwb bwwwb bbwbb .bbb.", "S", "ab", crest)


def _badge(drawing: str, letter: str, rim_and_face: str, sign: Plate) -> Sprite:
    rim, face = dome(rim_and_face[0], 0, 2.5, 2.5, 2.5), dome(rim_and_face[1], 0, 2.5, 2, 2)
    return craft(drawing, f".---.\n| {letter} |\n'---'", rim, face, sign)


@cache
def explosion(size: int, frame: int) -> Sprite:
    """A ragged fireball that swells, cools from the rim, and burns out from the middle."""
    age = (frame + 1) / FRAMES
    x, y = dot_places(size, size)
    ragged = clouds(size * GRAIN, size * GRAIN, lumps=7, seed=size) - 0.5
    reach = np.hypot(x, y) / (size / 2) + 0.4 * ragged
    outer, inner = 0.87 * age**0.35, 1.5 * age - 0.8
    heat = (3.2 * reach / outer + 4 * age - 1.9 + 3 * ragged).clip(0, len(_FIRE) - 1)
    fine = np.where((inner < reach) & (reach < outer), np.take(_FIRE, heat.astype(int)), CLEAR)
    middles = slice(GRAIN // 2, None, GRAIN)
    return Sprite(fine[middles, middles], glyph="#" if age < 0.4 else ":", fine=fine)


SPARKS = (
    Sprite(".w. www .w.", glyph="", fine="..w... ..ww.. .wwwww wwwww. ..ww.. ...w.."),
    Sprite("y.y ... y.y", glyph="", fine="y....y .w..w. ...... ...... .w..w. y....y"),
)
