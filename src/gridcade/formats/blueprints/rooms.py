"""One hand-made room, from a drawing or an editor's map. A fault is refused with its place."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.core.text import quoted
from gridcade.formats.decoding import decode
from gridcade.formats.files import read_bytes
from gridcade.formats.level_files import load_tile_level
from gridcade.formats.maps.findings import findings
from gridcade.levels.dungeons.blueprint import MAX_ROOM_SIDE, Placement
from gridcade.levels.dungeons.layout.footprints import Rows, opening_rect, openings
from gridcade.levels.dungeons.morphology import corner_contacts, spread, tiles_of, where
from gridcade.levels.level import Grid, Level, Marker, buried, walls_with
from gridcade.levels.pathfinding.zones import label_regions
from gridcade.tilesets.art import Art

TILES = "#.+ "
LETTERS = {
    letter: Marker(kind, Pos(0, 0))
    for letter, kind in zip("SEMT", ("start", "exit", "monster", "treasure"), strict=True)
}
OURS_TO_PLACE = ("door", "lock", "key")
MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".ldtk", ".ldtkl")


@dataclass
class _Drawing:
    path: Path
    rows: Rows = ()
    markers: tuple[Marker, ...] = ()
    corner: Pos = Pos(0, 0)  # noqa: RUF009 - Where the rows begin in the file.
    art: Art | None = None

    def refuse(self, pos: Pos, problem: str) -> NoReturn:
        x, y = pos + self.corner
        if self.path.suffix.lower() in MAP_SUFFIXES:
            raise FileError(self.path, f"tile {x},{y}: {problem}")
        raise FileError(self.path, f"column {x + 1}: {problem}", y + 1)

    def refuse_any(self, tiles: Grid, problem: str) -> None:
        if tiles.any():
            self.refuse(tiles_of(tiles)[0], problem)

    def crop(self, lines: list[str]) -> list[str]:
        """The lines without the space around them, all of one length."""
        used = [number for number, line in enumerate(lines) if line.strip()]
        if not used:
            raise FileError(self.path, "it is empty; draw a room in # and .")
        left = min(len(lines[number]) - len(lines[number].lstrip(" ")) for number in used)
        width = max(len(lines[number].rstrip()) for number in used) - left
        height, self.corner = used[-1] + 1 - used[0], Pos(left, used[0])
        if max(width, height) > MAX_ROOM_SIDE:
            size = f"{width:,}x{height:,}"
            raise FileError(
                self.path, f"the room is {size}; the limit is {MAX_ROOM_SIDE} tiles a side"
            )
        return [line.rstrip()[left:].ljust(width) for line in lines[used[0] : used[-1] + 1]]


def read_room(
    path: Path,
    letters: Mapping[str, Marker],
    place: Placement,
    may_mark: Set[str],
    solid: str | None,
) -> tuple[Rows, tuple[Marker, ...], Art | None]:
    """`may_mark` has those of `start`, `exit` and `key` that this room can hold.

    `solid` is for a map that does not say what is wall.
    """
    is_map = path.suffix.lower() in MAP_SUFFIXES
    drawing = _from_map(path, may_mark, solid) if is_map else _from_text(path, letters)
    _check_floor(drawing)
    _check_doors(drawing, place)
    _check_markers(drawing, may_mark)
    return drawing.rows, drawing.markers, drawing.art


def _from_text(path: Path, letters: Mapping[str, Marker]) -> _Drawing:
    drawing, text = _Drawing(path), decode(read_bytes(path, "room"), path).replace("\xa0", " ")
    lines = drawing.crop(re.split(r"\r\n?|\n", text))
    markers = []
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter in letters:
                markers.append(replace(letters[letter], pos=Pos(x, y)))
            elif letter not in TILES:
                drawing.refuse(Pos(x, y), _unknown(letter))
    drawing.rows = tuple(re.sub(r"[^#+ ]", ".", line) for line in lines)
    drawing.markers = tuple(markers)
    return drawing


def _unknown(letter: str) -> str:
    if not letter.isprintable():
        return f"{letter!r} is not a tile; draw with # . + letters and spaces"
    key = letter if letter.isascii() and letter.isalnum() else repr(letter)
    example = f'markers = {{ {key} = "statue" }}'
    return f"{letter!r} is not a tile or a marker; name it in the blueprint: {example}"


def _map_level(path: Path, solid: str | None) -> Level:
    for wanted in dict.fromkeys((None, solid)):
        try:
            return load_tile_level(path, solid=wanted)
        except FileError as error:
            if "--solid" not in error.problem:
                raise
            problem = error.problem.replace("--solid", "the blueprint's tileset_solid")
    raise FileError(path, problem)


def _from_map(path: Path, may_mark: Set[str], solid: str | None) -> _Drawing:
    drawing, level = _Drawing(path), _map_level(path, solid)
    doors = [marker.pos for marker in level.markers if marker.kind == "door"]
    walls = walls_with(level, doors)
    outside = _outside(walls)
    tiles = np.full(walls.shape, ord("."), np.uint8)
    tiles[walls], tiles[outside | buried(walls | outside)] = ord("#"), ord(" ")
    for x, y in doors:
        tiles[y, x] = ord("+")
    drawing.rows = tuple(drawing.crop([row.tobytes().decode() for row in tiles]))

    markers = [marker for marker in level.markers if marker.kind != "door"]
    ends = ("start", level.start), ("exit", level.exit)
    markers += [Marker(kind, pos) for kind, pos in ends if pos and kind in may_mark]
    corner = drawing.corner
    for marker in markers:
        if outside[marker.pos.y, marker.pos.x]:
            drawing.refuse(
                marker.pos - corner, f"this {marker.kind!r} lies outside the room's wall"
            )
    drawing.markers = tuple(marker.shifted(-corner) for marker in markers)
    if level.art and (floor := tiles == ord(".")).any():
        drawing.art = _room_art(level.art, floor, outside)
    return drawing


def _room_art(art: Art, floor: Grid, outside: Grid) -> Art:
    """What lies outside its wall would look like floor, and so does not come with the room."""
    height, width = floor.shape
    layers = []
    for layer in art.painting.layers:
        gids = layer.gids[:height, :width]
        if gids[outside].any() and layer.look.visible:
            findings().left_out.append(f"the tiles of {quoted(layer.name)} outside its wall")
        layers.append(layer._replace(gids=gids * ~outside))
    y, x = np.argwhere(floor).min(axis=0).tolist()
    painting = art.painting._replace(layers=layers)
    return Art(painting, art.walls | outside, art.markers, Pos(-x, -y))


def _outside(walls: Grid) -> Grid:
    """The floor that reaches the map's border, unless all of it does, through a gap."""
    border = np.ones_like(walls)
    border[1:-1, 1:-1] = False
    outside = spread(border, ~walls)
    return np.zeros_like(walls) if (walls | outside).all() else outside


def _check_floor(drawing: _Drawing) -> None:
    floor = where(drawing.rows, ".")
    if not floor.any():
        drawing.refuse(Pos(0, 0), "the room has no floor; draw that as .")
    out = np.pad(where(drawing.rows, " "), 1, constant_values=True)
    drawing.refuse_any(
        floor & (out[:-2, 1:-1] | out[2:, 1:-1] | out[1:-1, :-2] | out[1:-1, 2:]),
        "this floor is open to the outside; wall it with #, or + for a door (a space is not floor)",
    )
    drawing.refuse_any(
        label_regions(floor) > 1, "the floor is in pieces: this one is cut off from the rest"
    )
    drawing.refuse_any(
        corner_contacts(floor),
        "two floor tiles here and just below touch only at a corner; open or close the gap",
    )


def _check_doors(drawing: _Drawing, place: Placement) -> None:
    marks, found = where(drawing.rows, "+"), openings(drawing.rows)
    usable = np.zeros_like(marks)
    for opening in found:
        usable[opening_rect(drawing.rows, opening).slices] = True
    drawing.refuse_any(
        marks & ~spread(usable, marks),
        "no door can go here; it needs floor just behind it, wall beside it and a straight way out",
    )
    if place == "on-the-way" and len(found) < 2:
        drawing.refuse_any(marks, "a room on the way needs a second place for a door; add a +")


def _check_markers(drawing: _Drawing, may_mark: Set[str]) -> None:
    ends = may_mark - {"key"}
    unmarked = set(ends)
    for marker in drawing.markers:
        if marker.kind in OURS_TO_PLACE and marker.kind not in may_mark:
            drawing.refuse(
                marker.pos, f"the generator places each {marker.kind}; choose another kind"
            )
        if marker.kind in ("start", "exit"):
            if marker.kind not in unmarked:
                room = f'the room with place = "{marker.kind}"'
                if "key" in may_mark:
                    room = "the room at that end of the plan's first way"
                drawing.refuse(marker.pos, f"the {marker.kind} is marked once, in {room}")
            unmarked.remove(marker.kind)
    taken = {marker.pos for marker in drawing.markers if marker.kind != "key"}
    if len(set(tiles_of(where(drawing.rows, "."))) - taken) <= len(unmarked):
        drawing.refuse(
            Pos(0, 0), "the room needs one more tile of bare floor, where a key could lie"
        )
