"""The hero and the monsters. Whatever is the same on both sides is drawn only on the left."""

from functools import cache
from typing import Literal

import numpy as np

from gridcade.core.geometry import Point, Pos
from gridcade.core.palette import Color
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite, outlined, redrawn
from gridcade.games.dungeon.tuning import TILE
from gridcade.games.shapes import GRAIN

PIXELS = 4  # Along the side of a tile.
UNITS = TILE // PIXELS  # In a pixel.

Tint = Literal["plain", "stone", "struck", "dented", "warning", "angry"]
_TINTS = {
    "stone": (Color.STONE, 0.8),
    "struck": (Color.WHITE, 0.9),
    "dented": (Color.PINK, 0.5),  # A boss in white would swallow the hero beside it.
    "warning": (Color.YELLOW, 0.55),
    "angry": (Color.RED, 0.35),
}


def in_pixels(pos: Pos) -> Point:
    return pos.x / UNITS, pos.y / UNITS


def mirrored(left: str) -> str:
    return " ".join(row + row[::-1] for row in left.split())


def figure(drawing: str, glyph: str, fine: str) -> Sprite:
    """A sprite whose fine art stands on the drawing's last row, inside a dark outline."""
    dots, height = Sprite(fine).pixels, len(drawing.split()) * GRAIN
    dots = np.pad(dots, ((height - len(dots) - 1, 1), (0, 0)), constant_values=CLEAR)
    return Sprite(drawing, glyph=glyph, fine=outlined(dots, Color.INK))


def turned(sprite: Sprite, quarters: int) -> Sprite:
    """The sprite turned clockwise."""
    return redrawn(sprite, lambda pixels: np.rot90(pixels, -quarters))


_HERO_FRONT = figure(
    ".bb. .ww. wddw bbbb dbbd .mm.",
    " __ \n(@@)\n /\\ ",
    mirrored("""
        .......b
        ......bb
        .....mwb
        ....mwww
        ...mwwww
        ...mmmmm
        ...Mdddd
        ...MdKdd
        ...MdKdd
        ....Mddd
        ..wmbbbb
        .wmmbbby
        .mMBbbyy
        .ddBbbby
        .ddTTTTy
        ....Bbbb
        ....MM..
        ...mmM..
    """),
)
_HERO_BACK = figure(
    ".bb. .ww. wwww bbbb dbbd .mm.",
    " __ \n(@@)\n /\\ ",
    mirrored("""
        .......b
        ......bb
        .....mbb
        ....mwwb
        ...mwwwb
        ...mwwwB
        ...mmwww
        ...Mmmmm
        ...MMmmm
        ....MMMM
        ..wmbbbb
        .wmbbbbb
        .mMbbBbb
        .dBbbBbb
        .dBbbBbb
        ..BBBBBB
        ....MM..
        ...mmM..
    """),
)
_HERO_SIDE = figure(
    "bb.. .ww. wwdd bbb. bbbd .mm.",
    " __ \n(@@>\n /\\ ",
    """
        ....bbbb........
        ...bbbbbb.......
        ..bbBmwwwww.....
        ..bBmwwwwwww....
        ..Bmwwwwwwwww...
        ...mmmmmmmmmm...
        ...Mmmmddddd....
        ...MmmMddKdd....
        ...MMmMddKdd....
        ....MMMdddd..w..
        ...bbwmbbb...w..
        ..bbbmmMbby..w..
        ..bbBBmMbby..w..
        .bbbBBbmMdddyyy.
        .bbBBTTTTTy..T..
        .BBB.Bbbbbb.....
        .....MM..MM.....
        .....mmm.mmm....
    """,
)

MONSTERS = {
    "slime": figure(
        ".ll. lggl gKKg gggg",
        " .. \n(oo)",
        mirrored("""
            ......ll
            ....llll
            ...llwlg
            ..llwggg
            ..lggggg
            .lggwwgg
            .gggwKgg
            .gggwKgg
            .ggggggg
            .GgggggK
            .GGggggg
            ..GGGGGG
        """),
    ),
    "skeleton": figure(
        ".... dddd rddr .dd. dddd d..d",
        " __ \n[xx]\n/||\\",
        mirrored("""
            .....www
            ....wwww
            ...wwwww
            ...wKKww
            ...wKrKw
            ...dwwwK
            ....dwww
            .....dKw
            ......dd
            ...wwwww
            ..w.KKKd
            ..d.wwww
            .ww.KKKd
            .ww..www
            .....w..
            .....d..
            ....ww..
        """),
    ),
    "mage": figure(
        ".vv. .vv. vvvv VyyV vvvv vvvv",
        " /\\ \n<**>\n/__\\",
        mirrored("""
            .......v
            .......v
            ......vv
            ......vv
            .....vvv
            .....vvp
            ....Vyyy
            ..vvvvvv
            .VVVVVVV
            ....KKKK
            ....KyyK
            ....KKKK
            ...vvVKK
            ..vvvvvy
            .vvVvvvy
            .ppVvvvy
            ...Vvvvy
            ..VVvvvy
            ..VVVVVy
        """),
    ),
    "beetle": figure(
        "w..w oroo rrrr R..R",
        "\\__/\n/WW\\",
        mirrored("""
            ....w...
            ....w..w
            .w..drrw
            ..drooor
            ..rowooR
            .wrooorR
            .drrorrR
            ..rrrrrR
            .tRrrrRR
            t..RRSSS
            ..t.SySS
            .t..SSSS
            .....w..
            ......w.
        """),
    ),
    "boss": figure(
        mirrored("t..y t.yy ttvv .vrv .vvv VVVV vVvv vVvr vVVV .vv."),
        "\\ /WW\\ /\n |o  o| \n/|VVVV|\\\n||(**)||\n /_/\\_\\ ",
        mirrored("""
            ..w.............
            .ww............y
            .ww........y..yy
            .wwd.......yy.yy
            .dwwd......yyyyr
            ..dwwd.....oyyyy
            ..ddwwddVvvvvvvv
            ....dddVvvvvvvvv
            .......VvvVvvvvv
            .......VvKKKVvvv
            .......VvKryKKvv
            .......VvvKrrKvv
            ...w...VVvvKKvvV
            ..mw....VvvvvvvK
            ..mmSSS.VvKwKwKw
            .SsMMMsSVvKKKKKK
            .sMmmmMsSVvKwKwK
            .sMmMMMsSSVVVVVV
            .ssMMMssRSSSSSSS
            .SssssSRSssMMMMM
            ..VvvVRRSsMMMMyy
            ..VvvVRRSsMMMyrr
            ..VvvVRRSssMMyrp
            .SsMMsRRSssMMyrr
            .sMMMsRRRSssssyy
            .VvvvvRRRSSsssss
            .vvvvvRRRTTTTTTy
            .wVwVwRRRSssSRrr
            .w.w.wRRRsMMsRrr
            .....RRRRsMMsRrr
            ....RRRRSsMMsRRr
            ....RR.SssssS.RR
            ......SsMMMMs...
            ......SwSwSss...
        """),
    ),
}
SQUASHED_SLIME = figure(
    ".... llll gKKg gggg",
    " __ \n(oo)",
    mirrored("....llll ..llwlgg .llwgggg .lggwwgg lgggwKgg ggggwKgg gggggggK GGgggggg .GGGGGGG"),
)


def _lifted(dots: Pixels, rows: int, *, right: bool) -> Pixels:
    """The figure with one foot off the ground."""
    dots, middle = dots.copy(), dots.shape[1] // 2
    foot = slice(middle, None) if right else slice(middle)
    dots[-rows - 1 : -1, foot] = dots[-rows:, foot].copy()
    dots[-1, foot] = CLEAR
    return dots


@cache
def posed(sprite: Sprite, stride: int, tint: Tint) -> Sprite:
    if stride:
        pixels, right = sprite.pixels.copy(), stride == 1
        half = sprite.width // 2
        pixels[-1, slice(half, None) if right else slice(half)] = CLEAR
        sprite = Sprite(pixels, glyph=sprite.glyph, fine=_lifted(sprite.fine, 3, right=right))
    if tint == "plain":
        return sprite
    tinted = sprite.tinted(*_TINTS[tint])
    glyph = {"stone": ":", "struck": "*", "dented": "*"}.get(tint, sprite.glyph)
    return Sprite(tinted.pixels, glyph=glyph, fine=tinted.fine)


@cache
def rim(sprite: Sprite) -> Sprite:
    """To go under a figure: the dark outline that a terminal's drawing has no room for."""
    pixels = outlined(np.pad(sprite.pixels, 1, constant_values=CLEAR), Color.INK)
    return Sprite(pixels, glyph="", fine=np.pad(sprite.fine, GRAIN, constant_values=CLEAR))


_HERO = {
    Pos(0, 1): _HERO_FRONT,
    Pos(0, -1): _HERO_BACK,
    Pos(1, 0): _HERO_SIDE,
    Pos(-1, 0): Sprite(
        np.fliplr(_HERO_SIDE.pixels), glyph=" __ \n<@@)\n /\\ ", fine=np.fliplr(_HERO_SIDE.fine)
    ),
}
_BALL = figure(
    ".ww. bwwb bbbb .bb.",
    "/@@\\\n\\@@/",
    """
        .....mwwww......
        ...bbmwwwwww....
        ..bbbmwwwwwww...
        ..bbbMmmmmmmm...
        .bbbBMMmmddddd..
        .bbbBbbMMddddd..
        .bbBbbbbbmmddm..
        .bbBbbbbbbbMmm..
        ..bBBbbbbbbMM...
        ..BBBBbbbTTbB...
        ...BBBBBTTBB....
        .....BBBBB......
    """,
)
ROLL = tuple(turned(_BALL, quarters) for quarters in range(4))
FALLEN = turned(_HERO_FRONT, 1)


def hero(facing: Pos, stride: int, tint: Tint) -> Sprite:
    """`stride` is 0 for standing, and 1 or 2 for the foot that is in the air."""
    return posed(_HERO[Pos(facing.x, 0) if facing.x else facing], stride, tint)
