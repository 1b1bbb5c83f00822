"""A dungeon with all that version 2 adds: shapes, wide doors and kinds of its own."""

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.levels.level import Marker, Room
from gridcade.levels.pathfinding.zones import label_regions
from support.drawn import drawn_level, find

CRYPT = """
    #########################################
    ###...###########.........###.........###
    ##.....##########..#...#..###.#######.###
    #.......+,,,,,,,+.M.....M.###.#######.###
    #...S...+,,,,,,,+....#....+,+....M...K.##
    #.......#########..#...#..###.#######.###
    ##.....##########.........###.M.....$.###
    ###...##############LLL##################
    ####+###############,,,##################
    ####,###############,,,##################
    ####+###############+++##################
    #.......###########.....#################
    #.P...$.###########..Q..#################
    #.......#######.............#############
    #...###########..#.......#..#############
    #.C.###########......#......#############
    #...###########..#...E...#..#############
    ###################.....#################
    ###################.....#################
    #########################################
"""
ROLES = ("start", "hall", "key", "shop", "throne")


def shaped_rooms(drawing, outside="#,+L"):
    """A room for each piece of floor, whatever its shape."""
    pieces = label_regions(np.array([[c not in outside for c in row] for row in drawing.split()]))
    for number in range(1, pieces.max() + 1):
        ys, xs = np.nonzero(pieces == number)
        rect = Rect(xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1)
        yield rect, ["".join(row) for row in np.where(pieces[rect.slices] == number, ".", "#")]


def crypt():
    looks = {
        "+": ("door", {}),
        "L": ("lock", {"id": 1}),
        "K": ("key", {"id": 1}),
        "M": ("monster", {}),
        "$": ("treasure", {"properties": {"item": "sword"}}),
        "P": ("shopkeeper", {"properties": {"wares": ["rope", "lamp"], "markup": 1.5}}),
        "C": ("sleeping cat", {}),
        "Q": ("queen", {"properties": {"health": 40}}),
    }
    markers = [
        Marker(kind, pos, **more) for c, (kind, more) in looks.items() for pos in find(CRYPT, c)
    ]
    own = {"shop": {"template": "shop.txt"}, "throne": {"properties": {"music": "organ"}}}
    rooms = [
        Room(rect, role, tiles=tiles, **own.get(role, {}))
        for (rect, tiles), role in zip(shaped_rooms(CRYPT), ROLES, strict=True)
    ]
    return drawn_level(CRYPT, rooms=rooms, markers=markers)
