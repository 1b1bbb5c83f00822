"""The starter tileset's pictures: stonework, seen from above and a little in front.

The 47 walls are not drawn one by one. A wall's face shows where there is floor below it, the rest
is its top, and a kerb of capstones runs round the edge of the top.
"""

import numpy as np
from numpy.typing import NDArray

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import Pixels, Sprite
from gridcade.levels.dungeons.morphology import crowding
from gridcade.tilesets import wang_ids

SIZE, FACE_HEIGHT = 16, 8
SHADES = {
    "0": mix(Color.SAND, Color.TAN, 0.3),
    "1": mix(Color.SAND, Color.TAN, 0.12),
    "2": mix(Color.SAND, Color.TAN, 0.45),
    "3": mix(Color.SAND, Color.TAN, 0.7),
    "4": mix(Color.SLATE, Color.STONE, 0.55),
    "5": mix(Color.SAND, Color.BROWN, 0.6),
    "6": mix(Color.GREEN, Color.TAN, 0.5),
    "7": mix(Color.PINE, Color.TAN, 0.4),
    "8": mix(Color.STONE, Color.ORANGE, 0.35),
    "9": mix(Color.NIGHT, Color.SLATE, 0.45),
}
# From the edge of a wall's top inwards.
KERB = (
    mix(Color.GRAY, Color.MIST, 0.55),
    Color.GRAY,
    mix(Color.GRAY, Color.STONE, 0.35),
    Color.INK,
)
JOINT, JOINT_EVERY = Color.STONE, 8

FLAGSTONE = """
    1111111111111123
    1000000000000023
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    1000000000000003
    2200000000000023
    3333333333333333
"""
SMALL_FLAGS = """
    1111111311111113
    1000000310000003
    1000000310000003
    1000000310000003
    1000000310000003
    1000000310000003
    1000002310000023
    3333333333333333
"""
FACE = """
    SSSSSSSSSSSSSSSS
    sssssssSsssssssS
    s444444Ss444444S
    SSSSSSSSSSSSSSSS
    sssSsssssssSssss
    444Ss444444Ss444
    kkkkkkkkkkkkkkkk
    5555555555555555
"""
PILLAR = """
    ....kkkkkkkk....
    ..kkmmmmmmmmkk..
    .kmmmMMMMMMmmMk.
    .kmmMMMMMMMMMMk.
    .kMmmMMMMMMMMsk.
    .ksMMmmmmMMMs4k.
    ..kkssssss44kk..
    ..kMSSSSSSSSSk..
    ..kMmsMss4s4Sk..
    ..kMmsMss4s4Sk..
    ..kMmsMss4s4Sk5.
    .kkMmsMss4s4Skk5
    .kmsMsMss4s4S4k5
    .kMmmMMMsss444k5
    ..kkMMsss444kk5.
    ....kkkkkkkk55..
"""

# Details, each laid over the middle of a tile or of a wall's face.
SPECKS = """
    .2........
    ..........
    .......2..
    ........2.
    ..........
    ..........
    ..22......
    ..........
    .........2
"""
CRACK = """
    ........3...
    .......3....
    .......31...
    .....33.....
    ....31.3....
    ....3...33..
    ..33......3.
    .31.........
    .3..........
"""
PEBBLES = """
    ......1d..
    ......35..
    ..........
    .dd1......
    .1123.....
    ..555...d.
    ........5.
"""
MOSS = """
    ........6...
    ......6.76..
    .......67...
    ............
    .6..........
    .76.6.......
    ..767.......
    ...7......6.
"""
BONES = """
    .www......
    wwwww.....
    wTwTw.....
    5www5...w.
    .w5w...ww5
    .5.5..w55.
    ....ww5...
    .....w5...
"""
GRATE = """
    55555555
    5TTTTTT1
    5K3K3KT1
    5K3K3KT1
    5K3K3KT1
    5K3K3KT1
    5TTTTTT1
    51111111
"""
TORCH = """
    ...o....
    .88oo88.
    88oyyo88
    .8oywo8.
    .88TT88.
    ...KT...
    ...KK...
    ........
"""
BANNER = """
    TttttttT
    .RrrrrR.
    .RryyrR.
    .RryyrR.
    .RrrrrR.
    .Rr..rR.
    .R....R.
    ........
"""
IVY = """
    .GgG..gG.G..
    .gG...Gg.g..
    ..g...gG....
    ..G....g....
    ......gG....
    .......G....
    ............
    ............
"""
RUBBLE = """
    .99.......
    9999......
    .......9..
    ..........
    ..........
    ....99....
"""


def floor(detail: str | None = None) -> Pixels:
    return _laid_over(_drawn(FLAGSTONE), detail)


def small_flags() -> Pixels:
    return _drawn(SMALL_FLAGS * 2)


def wall(shape: int, detail: str | None = None) -> Pixels:
    """The wall that joins others at the places in `shape`."""
    top = _top(shape)
    pixels = np.full((SIZE, SIZE), Color.NIGHT, np.int32)
    has_face = not top[-SIZE - 1, SIZE + SIZE // 2]
    for depth, color in enumerate(KERB):
        inner = crowding(top) == 9
        band = (top & ~inner)[SIZE:-SIZE, SIZE:-SIZE]
        pixels[band] = color
        if color != KERB[-1]:
            pixels[band & _joints(top & ~inner) & (depth > 0)] = JOINT
        top = inner
    if has_face:
        face = _laid_over(_drawn(FACE), detail)
        for side, column in (("left", 0), ("right", -1)):
            if not wang_ids.from_bits(shape)[list(wang_ids.PLACES).index(side)]:
                face[:-1, column] = Color.NIGHT
        pixels[-FACE_HEIGHT:] = face
        return pixels
    return _laid_over(pixels, detail)


def _top(shape: int) -> NDArray[np.bool_]:
    """Which pixels are the top of a wall, in this tile and the eight around it."""
    tiles = np.ones((3, 3), np.bool_)
    for (x, y), is_wall in zip(wang_ids.STEPS, wang_ids.from_bits(shape), strict=True):
        tiles[1 + y, 1 + x] = is_wall
    solid = tiles.repeat(SIZE, axis=0).repeat(SIZE, axis=1)
    solid[:-FACE_HEIGHT] &= solid[FACE_HEIGHT:].copy()
    return solid


def _joints(band: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Where one capstone ends and the next begins, along the straight parts of a band."""
    y, x = np.indices(band.shape) % JOINT_EVERY == JOINT_EVERY // 2
    across = np.roll(band, 1, axis=1) & np.roll(band, -1, axis=1)
    down = np.roll(band, 1, axis=0) & np.roll(band, -1, axis=0)
    joints: NDArray[np.bool_] = across & x | down & y
    return joints[SIZE:-SIZE, SIZE:-SIZE]


def _drawn(drawing: str) -> Pixels:
    return Sprite(drawing, colors=SHADES).pixels.copy()


def _laid_over(pixels: Pixels, detail: str | None) -> Pixels:
    if detail is not None:
        over = _drawn(detail)
        top, left = np.subtract(pixels.shape, over.shape) // 2
        np.copyto(pixels[top:, left:][: len(over), : over.shape[1]], over, where=over >= 0)
    return pixels
