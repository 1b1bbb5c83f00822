"""A level as a Tiled map, in TMX or TMJ, with the picture of its tileset beside it."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from gridcade.formats.engines import tileset
from gridcade.formats.engines.pixels import check_size, middle, scaled
from gridcade.formats.engines.tiled_document import (
    GODOT_AREA,
    GODOT_BODY,
    Element,
    object_layer,
    point,
    polyline,
    rectangle,
    tile_layer,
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
    # Loaders take the picture's name for a URL, in which marks such as : and # have meanings.
    image_name = re.sub(r"[^\w .-]", "_", path.stem) + "-tileset.png"
    image_path = path.with_name(image_name)
    painted = tileset.is_painted(image_path, options.tile_size)
    with replacing(path) as map_file:
        map_file.write(encode(_document(level, image_name, options)))
        map_file.flush()  # A full disk must show before the old tileset is replaced.
        if not painted:
            with replacing(image_path) as image_file:
                tileset.picture(options.tile_size).save(image_file, "PNG")


def _document(level: Level, image_name: str, options: ExportOptions) -> Element:
    size = options.tile_size
    rooms = [
        rectangle(room.role, "room", scaled(room.rect, size), {"role": room.role, **GODOT_AREA})
        for room in level.rooms
    ]
    layers = [
        tile_layer("tiles", level.width, tileset.gids(level)),
        object_layer("rooms", rooms) | {"color": "#3f87f5"},
        object_layer("markers", list(_markers(level, options))) | {"color": "#e5484d"},
    ]
    if options.collision == "merged":
        walls = [rectangle("", "wall", scaled(box, size), GODOT_BODY) for box in colliders(level)]
        layers.append(object_layer("colliders", walls) | {"color": "#ffd84d"})
    return tiled_map(
        level.width,
        level.height,
        size,
        layers,
        tilesets=[tileset.element(image_name, size, with_shapes=options.collision == "tiles")],
        properties={"recipe": json.dumps(dict(level.recipe))},
    )


def _markers(level: Level, options: ExportOptions) -> Iterator[Element]:
    size = options.tile_size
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
