"""The maze's pictures. A tile is two pixels a side, which a terminal shows as a square."""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import Pixels, Sprite

TILE = 2

# A tile's picture is chosen by adding up what is true of it.
WALL, OPEN_ABOVE, OPEN_RIGHT, OPEN_BELOW, OPEN_LEFT = 1, 2, 4, 8, 16
TRODDEN = 2  # Floor has no edges to draw, so it uses that bit for footprints.
REMEMBERED = 32
UNSEEN = 64

STONE_TOP, STONE_RIM, STONE_FACE = 0x6A72A8, 0x939BCB, 0x3F4270
GROUND, FOOTPRINT = 0x1B1A2C, 0x24345F

_EXPLORER = """
    .....KKKKKK.....
    ....KyyyyyyK....
    ...KyywwyyyyK...
    .KKKyyyyyyyyKKK.
    KyyyyyyyyyyyyyyK
    .KyyooooooooyyK.
    ...KddKddKddK...
    ...KddKddKddK...
    ..KKdddddddpKK..
    .KbbbKddddKbbbK.
    KbbbbbbaabbbbbbK
    KddKbbbaabbbKddK
    .KK.KBBBBBBK.KK.
"""
_STANDING = "....KBBKKBBK.... ....KTTKKTTTK... .....KK..KKK...."
_STRIDING = "...KBBK..KBBK... ..KTTK...KTTTK.. ...KK.....KKK..."

_MONSTER = """
    ..KK........KK..
    .KwwK......KwwK.
    .KwmKKKKKKKKmwK.
    ..KrrrrrrrrrrK..
    .KrrppprrrrrrrK.
    .KrKKrrrrrrKKrK.
    KrrwwKKrrKKwwrrK
    KrrwwKwrrwKwwrrK
    KrrrwwwrrwwwrrrK
    KrrrrrrrrrrrrrrK
    KrrKwKKKKKKwKrrK
    KRrrKKKwwKKKrrRK
    .KRrrrrrrrrrrRK.
    .KRRRRRRRRRRRRK.
"""
_LEFT_FOOT = "..KRRRKKKKKRRK.. ...KKK.....KK..."
_RIGHT_FOOT = "..KRRKKKKKRRRK.. ...KK.....KKK..."

_EXIT = """
    ....GGGGGGGG....
    ..GGggggggggGG..
    .GggllllllllggG.
    .GgllwwwwwwllgG.
    GgllwwwwwwwwllgG
    GglwwwwGGwwwwlgG
    GglwwwGGGGwwwlgG
    GglwwGGGGGGwwlgG
    GglwGGGGGGGGwlgG
    GglwwwwGGwwwwlgG
    GglwwwwGGwwwwlgG
    GglwwwwGGwwwwlgG
    GgllwwwwwwwwllgG
    GgllllllllllllgG
    GggggggggggggggG
    GGGGGGGGGGGGGGGG
"""

_SPARK = """
    ........
    ........
    ...yy...
    ..ywwy..
    ..ywyo..
    ...oo...
    ........
    ........
"""

# In these two, `x` is the colour that a key shares with its door, and `X` its shade.
_KEY = """
    ................
    ................
    ................
    ..xxxx..........
    .xwwxxx.........
    xwxxxxxxwwwwwwwx
    xwx..xxxxxxxxxxx
    xxx..xxxxxxxxxxx
    xxx..xxx..xX.xxx
    xxxxxxxX..xX.xxx
    .xxxxxX...XX.xxX
    ..XXXX.......XXX
    ................
    ................
    ................
    ................
"""
_DOOR = """
    XXXXXXXXXXXXXXXX
    XwxxxxxxxxxxxxwX
    XxxxxxxxxxxxxxxX
    XxxXXXXXXXXXXxxX
    XxxXxxxxxxxxXxxX
    XxxXxxxKKxxxXxxX
    XxxXxxKKKKxxXxxX
    XxxXxxKKKKxxXxxX
    XxxXxxxKKxxxXxxX
    XxxXxxxKKxxxXxxX
    XxxXxxKKKKxxXxxX
    XxxXxxxxxxxxXxxX
    XxxXXXXXXXXXXxxX
    XxxxxxxxxxxxxxxX
    XwxxxxxxxxxxxxwX
    XXXXXXXXXXXXXXXX
"""
_GEM = """
    ................
    ................
    ................
    ....KKKKKKKK....
    ...KwwwvvwvvK...
    ..KwwwvvvvwvvK..
    .KwwwvvvvvvwvvK.
    .KvvvwwwwwwVVVK.
    ..KvvwvvvvVVVK..
    ...KvvwvvvVVK...
    ....KvwvvVVK....
    .....KvwvVK.....
    ......KvVK......
    .......KK.......
    ................
    ................
"""
KEY_COLORS = Color.ORANGE, Color.SKY, Color.PINK

# What a terminal shows of each, at 2×2 and at 4×4. Even four pixels give each its own shape.
# Where a cell has only one colour, the monster's white horn still tells it from the exit.
_SMALL_EXPLORER = "yy bb", ".yy. .dd. bbbb .BB."
_SMALL_MONSTERS = ("w. rr", "r..r rrrr wrrw .rr."), (".w rr", "r..r rrrr wrrw r..r")
_SMALL_EXITS = ("gg gg", "gggg gwwg gwwg gwwg"), ("gg gg", "gggg gllg gllg gllg")
_SMALL_SPARK = ".. y.", ".... .yy. .yy. ...."
_SMALL_KEY = "xx x.", ".... xxxx xx.x ...."
_SMALL_DOOR = "xX xX", "xxxx xKKx xXXx xxxx"
_SMALL_GEM = "w. v.", ".wv. wvvv .vV. ...."


class Blocks(NamedTuple):
    tiles: tuple[Sprite, ...]
    explorer: tuple[Sprite, ...]  # Standing and striding to the right, then to the left.
    monster: tuple[Sprite, ...]
    exit: tuple[Sprite, ...]
    spark: Sprite
    keys: tuple[Sprite, ...]
    doors: tuple[Sprite, ...]
    gem: Sprite


@cache
def blocks(zoom: int, fog: bool) -> Blocks:
    """The `blocks` theme, with tiles `zoom` times their usual size."""

    def sprite(small: Pixels, fine: Pixels, glyph: str) -> Sprite:
        times = TILE * zoom // len(small)
        pixels = small.repeat(times, axis=0).repeat(times, axis=1)
        return Sprite(pixels, fine=fine, glyph="\n".join([glyph * zoom] * zoom))

    def figure(smalls: tuple[str, str], fine: str, glyph: str, color: int = 0) -> Sprite:
        colors = {"x": color, "X": mix(color, Color.INK, 0.4)}
        plain = Sprite(smalls[min(zoom, 2) - 1], colors=colors)
        return sprite(plain.pixels, Sprite(fine, colors=colors).pixels, glyph)

    def tile(kind: int) -> Sprite:
        if kind == UNSEEN:
            dark = np.full((16, 16), Color.INK, np.int32)
            return sprite(dark[:TILE, :TILE], dark, "  ")
        footprints = ". " if kind & TRODDEN else "  "
        lit = sprite(*_wall(kind), "##") if kind & WALL else sprite(*_floor(kind), footprints)
        return lit.tinted(Color.INK, 0.55) if kind & REMEMBERED else lit

    explorer = [figure(_SMALL_EXPLORER, _EXPLORER + legs, "@@") for legs in (_STANDING, _STRIDING)]
    numbered = list(enumerate(KEY_COLORS, 1))
    return Blocks(
        tiles=tuple(map(tile, range(UNSEEN + 1 if fog else REMEMBERED))),
        explorer=(*explorer, *(pose.flipped() for pose in explorer)),
        monster=(
            figure(_SMALL_MONSTERS[0], _MONSTER + _LEFT_FOOT, "MM"),
            figure(_SMALL_MONSTERS[1], _MONSTER + _RIGHT_FOOT, "MM"),
        ),
        exit=(
            figure(_SMALL_EXITS[0], _EXIT, "EE"),
            figure(_SMALL_EXITS[1], _EXIT.replace("w", "l"), "EE"),
        ),
        spark=figure(_SMALL_SPARK, _SPARK, "**"),
        keys=tuple(figure(_SMALL_KEY, _KEY, f"k{n}", color) for n, color in numbered),
        doors=tuple(figure(_SMALL_DOOR, _DOOR, f"D{n}", color) for n, color in numbered),
        gem=figure(_SMALL_GEM, _GEM, "<>"),
    )


@cache
def glyph_only(glyph: str) -> Sprite:
    """A tile that shows only where there is no colour."""
    return Sprite(".. ..", glyph=glyph)


def _wall(kind: int) -> tuple[Pixels, Pixels]:
    small = np.full((TILE, TILE), STONE_TOP, np.int32)
    fine = np.full((16, 16), STONE_TOP, np.int32)
    fine[3, 9:12] = fine[7, 3:5] = fine[13, 10:12] = mix(STONE_TOP, STONE_FACE, 0.3)
    if kind & OPEN_ABOVE:
        fine[0] = STONE_RIM
    if kind & OPEN_LEFT:
        fine[:, 0] = STONE_RIM
    if kind & OPEN_RIGHT:
        fine[:, -1] = STONE_FACE
    if kind & OPEN_BELOW:  # We look from the south, so this side shows its bricks.
        small[1] = mix(STONE_TOP, STONE_FACE, 0.6)
        fine[9], fine[10:] = STONE_RIM, STONE_FACE
        fine[12] = fine[15] = fine[10:12, 3::8] = fine[13:15, 7::8] = mix(STONE_FACE, GROUND, 0.55)
    return small, fine


def _floor(kind: int) -> tuple[Pixels, Pixels]:
    small = np.full((TILE, TILE), FOOTPRINT if kind & TRODDEN else GROUND, np.int32)
    # Footprints alone would be too small for a zoomed terminal, so the floor is tinted too.
    fine = np.full((16, 16), mix(GROUND, FOOTPRINT, 0.6) if kind & TRODDEN else GROUND, np.int32)
    fine[-1] = fine[:, -1] = mix(GROUND, Color.INK, 0.6)
    if kind & TRODDEN:
        fine[4:7, 5:7] = fine[9:12, 9:11] = Color.NAVY
    return small, fine
