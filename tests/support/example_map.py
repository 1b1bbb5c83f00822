"""An example map that follows a rule of two-tile walls and shadows."""

import base64

import numpy as np
from PIL import Image

from gridcade import generate_dungeon

ROCK, FACE, UPPER_FACE, CAP, EDGE, FLOOR, SHADOW, SIDE_SHADOW, SPOUT, BASIN = range(1, 11)
FLIP = 1 << 31
SOLID = "1-5"


def by_rule(walls):
    def floor(x, y):
        return ~np.roll(np.pad(walls, 3, mode="edge"), (-y, -x), (0, 1))[3:-3, 3:-3]

    wall = np.select(
        [floor(0, 1), floor(0, 2), floor(0, 3), floor(1, 0), floor(-1, 0)],
        [FACE, UPPER_FACE, CAP, EDGE, EDGE | FLIP],
        ROCK,
    )
    ground = np.select([~floor(0, -1), ~floor(-1, 0)], [SHADOW, SIDE_SHADOW], FLOOR)
    return np.where(walls, wall, ground)


def layer(name, gids, more=""):
    data = base64.b64encode(gids.astype("<u4").tobytes()).decode()
    return f'<layer name="{name}" {more}><data encoding="base64">{data}</data></layer>'


def write_example(folder, *, embedded=False):
    rng = np.random.default_rng(1)
    pixels = rng.integers(0, 256, (8, 80, 4), np.uint8)
    pixels[:, :64, 3], pixels[:, 64:, 3] = 255, 255 * (pixels[:, 64:, 3] > 128)
    Image.fromarray(pixels).save(folder / "art.png")
    sheet = 'name="art" tilewidth="8" tileheight="8" tilecount="10" columns="10">'
    sheet += '<image source="art.png" width="80" height="8"/></tileset>'
    (folder / "art.tsx").write_text(f"<tileset {sheet}")
    ground = by_rule(generate_dungeon(48, 32, rooms=6, seed=1).walls)
    things = np.zeros_like(ground)
    for y, x in np.argwhere(ground == FACE)[::9]:
        things[y : y + 2, x] = SPOUT, BASIN
    (folder / "example.tmx").write_text(
        '<map orientation="orthogonal" width="48" height="32" tilewidth="8" tileheight="8">'
        + '<tileset firstgid="1" '
        + (sheet if embedded else 'source="art.tsx"/>')
        + layer("ground", ground, 'width="48" height="32"')
        + layer("things", things, 'width="48" height="32"')
        + layer("old", ground[::-1], 'width="48" height="32" visible="0"')
        + "</map>"
    )
    return {"tileset": folder / "example.tmx", "tileset_solid": f"ground,{SOLID}"}
