"""A level as a Tiled map, in TMX or TMJ, with the picture of its tileset beside it."""

import json
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from gridcade.formats.engines.pixels import TileSize, check_size, middle, scaled
from gridcade.formats.engines.tiled_art import TiledArt, tiled_art
from gridcade.formats.engines.tiled_document import (
    GODOT_AREA,
    GODOT_BODY,
    Element,
    object_layer,
    point,
    polyline,
    rectangle,
    tiled_map,
    to_tmj,
    to_tmx,
)
from gridcade.formats.files import FilePath, replacing
from gridcade.formats.levels.options import ExportOptions
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level


def write_tmx(level: Level, path: FilePath, options: ExportOptions) -> None:
    _write(level, Path(path), options, to_tmx)


def write_tmj(level: Level, path: FilePath, options: ExportOptions) -> None:
    _write(level, Path(path), options, to_tmj)


def _write(
    level: Level, path: Path, options: ExportOptions, encode: Callable[[Element], bytes]
) -> None:
    check_size(level)
    art = tiled_art(level, path, options)
    with replacing(path) as map_file:
        map_file.write(encode(_document(level, art, options)))
        map_file.flush()  # A full disk must show before the old tileset is replaced.
        art.write_picture()


def _document(level: Level, art: TiledArt, options: ExportOptions) -> Element:
    size = art.tile_size
    rooms = [
        rectangle(room.role, "room", scaled(room.rect, size), {"role": room.role, **GODOT_AREA})
        for room in level.rooms
    ]
    layers = [
        art.layer,
        object_layer("rooms", rooms) | {"color": "#3f87f5"},
        object_layer("markers", list(_markers(level, size, options))) | {"color": "#e5484d"},
    ]
    if options.collision == "merged":
        walls = [rectangle("", "wall", scaled(box, size), GODOT_BODY) for box in colliders(level)]
        layers.append(object_layer("colliders", walls) | {"color": "#ffd84d"})
    return tiled_map(
        art.layer["width"],
        art.layer["height"],
        size,
        layers,
        tilesets=[art.tileset],
        properties={"recipe": json.dumps(dict(level.recipe))},
    )


def _markers(level: Level, size: TileSize, options: ExportOptions) -> Iterator[Element]:
    if level.start is not None:
        yield point("start", "start", middle(level.start, size))
    for pos in level.exits:
        yield point("exit", "exit", middle(pos, size))
    patrols = count(1)
    for marker in level.markers:
        properties = {} if marker.id is None else {"number": marker.id}
        if marker.patrol:
            properties["patrol"] = number = next(patrols)
            points = [middle(pos, size) for pos in marker.patrol]
            yield polyline("patrol", "patrol", points, {"number": number})
        yield point(marker.kind, marker.kind, middle(marker.pos, size), properties)
    if solution := options.solution(level):
        yield polyline("solution", "solution", [middle(pos, size) for pos in solution])
