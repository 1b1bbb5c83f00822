"""The art of things: loot, doors, torches, bolts and the sweep of the sword."""

from functools import cache

import numpy as np

from gridcade.core.geometry import FOUR_STEPS, Pos
from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite, redrawn
from gridcade.games.dungeon.art import PIXELS, figure, mirrored, turned
from gridcade.games.shapes import GRAIN, dot_places

_HEART = """
    ...rrr..
    ..rwprr.
    ..rprrrr
    ..rrrrrr
    ..Rrrrrr
    ...Rrrrr
    ....Rrrr
    .....Rrr
    ......Rr
    .......R
"""
LOOT = {
    "heart": figure("r..r rrrr rrrr .rr.", "(\\/)\n \\/ ", mirrored(_HEART)),
    "vessel": figure("y..y yrry yrry .yy.", "{\\/}\n \\/ ", mirrored(_HEART.replace("R", "y"))),
    "coin": figure(
        ".... .yy. .oy. ....",
        " $$ ",
        mirrored(
            "......yy .....yww ....ywyy ....yyyo ....yyyo ....oyyy .....oyy ......oo ........"
        ),
    ),
    "gem": figure(
        ".aa. awcc .cc. ....",
        "<$$>",
        mirrored(
            "....aaww ...awwaa ..aaacaw ..cccccc ...cacaa ....ccaa .....cca ......cc .......c"
        ),
    ),
    "blade": figure(
        "...w ..w. yw.. ty..",
        "+-->",
        mirrored("""
            .......w
            ......aw
            ......aw
            ......aw
            ......aw
            ......aw
            ......aw
            ......aw
            ...yyyyy
            ...y..oy
            .......T
            .......T
            ......yy
        """),
    ),
}
CHEST = figure(
    ".... tttt TyyT tttt",
    " __ \n[$$]",
    mirrored("""
        ..yttttt
        .yydtddd
        .yyttttt
        .oyttttt
        .ooTTTyy
        .KKKKKyK
        .yyTTTyK
        .oytttoo
        .oyttttt
        .oyTTTTT
        .ooooooo
    """),
)

KEY_COLORS = {"gold": Color.YELLOW, "blue": Color.SKY, "pink": Color.PINK, "green": Color.LIME}
_KEY = figure(
    ".... yy.. yyyy yy.y",
    "o--m",
    """
        ..yyyy..........
        .ywyyyy.........
        .yy..yyyyyyyyyy.
        .yy..yyoooyyoyy.
        .oyyyyo...yy.yy.
        ..oooo....oo.oo.
        ................
        ................
    """,
)
_LOCK = Sprite(
    "tyyt yKKy yyyy tyyt",
    glyph="[||]\n[()]",
    fine=mirrored("""
        SSSSSSSS SttTtttT SttTtttT SMMMMMmm SsssSmmK SttTtmKT SttTtmKT SttKyyyy
        SttKywyy SttKyyyK SttKyyKK SMMKyyyK SssKoyyK SttKoooo STTTKKKK KKKKKKKK
    """),
)


def key_color_name(number: int | None) -> str:
    return list(KEY_COLORS)[((number or 1) - 1) % len(KEY_COLORS)]


def _in_key_color(sprite: Sprite, name: str) -> Sprite:
    color = KEY_COLORS[name]

    def recolored(pixels: Pixels) -> Pixels:
        shaded = np.where(pixels == Color.ORANGE, mix(color, Color.INK, 0.35), pixels)
        return np.where(pixels == Color.YELLOW, color, shaded)

    return redrawn(sprite, recolored)


KEYS = {name: _in_key_color(_KEY, name) for name in KEY_COLORS}
_FLAT_KEY = np.where(_KEY.fine == CLEAR, Color.NIGHT, _KEY.fine)[-10:-2]
STATUS_KEYS = {  # For a window. They cover the signs that draw a key in a terminal.
    name: _in_key_color(Sprite(".... ....", glyph="", fine=_FLAT_KEY), name) for name in KEY_COLORS
}
LOCKS = {name: _in_key_color(_LOCK, name) for name in KEY_COLORS}

STAIRS = Sprite(
    "llll gggg GGGG KKKK",
    glyph="EXIT\n>>>>",
    fine=mirrored("""
        mmmmmmmm mMllllll mMgggggg mMGGGGGG mMKlllll mMKggggg mMKGGGGG mMKKgggg
        mMKKGGGG mMKKKKKK mMKKKGGG mMKKKKKK mMKKKKKK mMKKKKKK mmmmmmmm ssssssss
    """),
)

_BARS = Sprite(
    "wKwK oooo mKmK mKmK",
    glyph="X",
    fine=" ".join(
        row * 4
        for row in [
            *[".w..", ".wm.", ".mM.", ".mM.", "oooo", "rrrr", "RmMR", "KmMK"],
            *["KmMK", "KmMK", "oooo", "rrrr", "RmMR", "KmMK", "KMsK", "SSSS"],
        ]
    ),
)


@cache
def gate(height: int) -> Sprite:
    """Bars that stand this many pixels out of the floor."""
    return Sprite(_BARS.pixels[:height], glyph=_BARS.glyph, fine=_BARS.fine[: height * GRAIN])


_SCONCE = "..Mmmm.. ..sMMs.. ...TT... ...TT... ...TK... ..SSSS.. ........"
_FLAMES = {
    ".y oo": "........ ....o... ....o... ...oo... ..ooyo.. ..oyyo.. .ooywoo. .roywyr. ..rooo..",
    "y. yo": "..o..... ........ ...o.... ...oo... ..oyoo.. .ooyyo.. .oywyoo. .rywwor. ..ooor..",
    ".. yy": "........ .....o.. ........ ...o.... ...ooo.. ..oyyo.. .ooyyyo. .roywyr. ..roor..",
}
TORCH = tuple(
    Sprite(f"{small} TT ..", glyph="", fine=f"{fine} {_SCONCE}") for small, fine in _FLAMES.items()
)

BOLT = tuple(
    Sprite(small, glyph="()", fine=mirrored(f"{half} {' '.join(half.split()[::-1])}"))
    for small, half in [("wp pw", "..rr .rpp rppw rpww"), ("pw wp", "...p .ppw .pww pwww")]
)


ALERT = Sprite(
    "y. y. .. y.",
    glyph="!\n!",
    fine="........ " * 4
    + "..KKKK.. "
    + "..KyyK.. " * 5
    + "..KKKK.. ..KyyK.. ..KyyK.. ..KKKK.. ........ ........",
)


@cache
def health_bar(left: int) -> Sprite:
    """A bar a tile wide, of which this many pixels are left."""
    bar = "r" * left + "S" * (PIXELS - left)
    dots, gap = "".join(letter * GRAIN for letter in bar), "." * PIXELS * GRAIN
    return Sprite(bar, glyph="", fine=f"{gap} {dots} {dots} {gap}")


@cache
def spark(color: int) -> Sprite:
    return Sprite("x", glyph="*", fine=".x.. xxx. .x.. ....", colors={"x": color})


@cache
def dot(color: int) -> Sprite:
    return Sprite("x", glyph="+", fine=".... .xx. .xx. ....", colors={"x": color})


SLASH_FRAMES = 5
_SLASH_SIZE = 3 * PIXELS


def _crescent(grain: int, frame: int) -> Pixels:
    """A blade's trail above the middle of a square, whose head is further round in each frame."""
    x, y = dot_places(_SLASH_SIZE, _SLASH_SIZE, grain)
    depth, turn = _SLASH_SIZE / 2 - np.hypot(x, y), np.arctan2(x, -y) / (np.pi / 2)
    head, tail = min(1.1, 0.2 + 0.6 * frame), -1.3 + 0.1 * frame**2
    thickness = (3.2 - 0.4 * frame) * (turn - tail) / (head - tail) + 0.6 / grain
    inside = (tail < turn) & (turn < head) & (depth > 0) & (depth < thickness)
    return np.where(inside, np.where(depth < thickness * 0.6, Color.WHITE, Color.SKY), CLEAR)


@cache
def slash(aim: Pos, frame: int) -> Sprite:
    quarters = FOUR_STEPS.index(aim)
    upward = Sprite(_crescent(1, frame), glyph="-|"[quarters % 2], fine=_crescent(GRAIN, frame))
    return turned(upward, quarters)
