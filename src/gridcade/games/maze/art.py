"""The maze's pictures. A tile is two pixels a side, which a terminal shows as a square."""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridcade.engine.palette import Color, mix
from gridcade.engine.sprite import Pixels, Sprite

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
    ...KyywyyyyyK...
    ..KooooooooooK..
    ..KKddddddddKK..
    ...KddKddKddK...
    ...KddKddKddK...
    ...KdddddddpK...
    ....KKddddKK....
    ...KbbbaabbbK...
    ..KdbbbaabbbdK..
    ..KdKbbbbbbKdK..
    ...KKBBBBBBKK...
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


class Blocks(NamedTuple):
    tiles: tuple[Sprite, ...]
    explorer: tuple[Sprite, ...]  # Standing and striding to the right, then to the left.
    monster: tuple[Sprite, ...]
    exit: tuple[Sprite, ...]
    spark: Sprite


@cache
def blocks(zoom: int, fog: bool) -> Blocks:
    """The `blocks` theme, with tiles `zoom` times their usual size."""

    def sprite(small: str | Pixels, fine: str | Pixels, glyph: str) -> Sprite:
        plain = Sprite(small, fine=fine)
        pixels = plain.pixels.repeat(zoom, axis=0).repeat(zoom, axis=1)
        return Sprite(pixels, fine=plain.fine, glyph="\n".join([glyph * zoom] * zoom))

    def tile(kind: int) -> Sprite:
        if kind == UNSEEN:
            dark = np.full((16, 16), Color.INK, np.int32)
            return sprite(dark[:TILE, :TILE], dark, "  ")
        footprints = ". " if kind & TRODDEN else "  "
        lit = sprite(*_wall(kind), "##") if kind & WALL else sprite(*_floor(kind), footprints)
        return lit.tinted(Color.INK, 0.55) if kind & REMEMBERED else lit

    explorer = [sprite("yy bb", _EXPLORER + legs, "@@") for legs in (_STANDING, _STRIDING)]
    return Blocks(
        tiles=tuple(map(tile, range(UNSEEN + 1 if fog else REMEMBERED))),
        explorer=(*explorer, *(pose.flipped() for pose in explorer)),
        monster=tuple(sprite("rr rr", _MONSTER + feet, "MM") for feet in (_LEFT_FOOT, _RIGHT_FOOT)),
        exit=(sprite("gg gg", _EXIT, "EE"), sprite("gg gg", _EXIT.replace("w", "l"), "EE")),
        spark=sprite(".. y.", _SPARK, "**"),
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
    fine = np.full((16, 16), GROUND, np.int32)
    fine[-1] = fine[:, -1] = mix(GROUND, Color.INK, 0.6)
    if kind & TRODDEN:
        fine[4:7, 5:7] = fine[9:12, 9:11] = Color.NAVY
    return small, fine
