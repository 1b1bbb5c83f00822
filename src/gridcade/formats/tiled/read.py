"""A Tiled map, TMX or TMJ, whether it is one of our own or anyone else's."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import quoted
from gridcade.formats.files import FilePath, record_input
from gridcade.formats.hints import Hints, remark
from gridcade.formats.maps.findings import findings, listed
from gridcade.formats.maps.furnish import furnished
from gridcade.formats.maps.object_names import COLLIDERS, OUR_LAYERS, PLAIN_TILESET, RECIPE, TILES
from gridcade.formats.maps.references import naming
from gridcade.formats.maps.solid import named_for_walls
from gridcade.formats.tiled.layers import FlatLayer, extent, flat_layers
from gridcade.formats.tiled.map_art import lost_looks, map_painting, with_layers
from gridcade.formats.tiled.objects import ObjectReader
from gridcade.formats.tiled.own_colliders import without_colliders
from gridcade.formats.tiled.painted_layer import BY_COLLIDERS, PROPERTIES
from gridcade.formats.tiled.project import project_classes, with_defaults
from gridcade.formats.tiled.schema import Map, Values, convert, parse, properties_of
from gridcade.formats.tiled.tiles import Tilesets
from gridcade.formats.tiled.walls import WallFinder, collider_problems, unread_walls
from gridcade.levels.level import Grid, Level
from gridcade.tilesets.painting import ART_ONLY, SECRETS, Painting


def read_map(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    with reading_map(data, path) as tiled:
        return _level(tiled, path, hints)


def find_walls(
    tiled: Map, path: FilePath, solid: str | None, *, may_lack: bool = False
) -> tuple[WallFinder, dict[FlatLayer, Grid], Grid]:
    """The finder, the walls of each layer that has any say, and all of them together."""
    finder = _finder(tiled, path)
    found = finder.asked(solid) if solid else _found(finder, path)
    walls = np.logical_or.reduce(list(found.values()))
    if not (walls.any() or may_lack):
        raise GridcadeError(f"no wall was found in it. {finder.advice()}")
    return finder, found, walls


@contextmanager
def reading_map(data: bytes, path: FilePath) -> Iterator[Map]:
    record_input(path, "map")  # A map holds more than a level, so no level may replace it.
    try:
        data, boxes = without_colliders(data)
        values = parse(data, path)
        if "layers" not in values:
            raise FileError(path, "it has no layers; give a map, not a tileset or a template")
        with naming(path):
            tiled = convert(values, Map)
            if len(boxes):
                tiled.layers[-1].boxes = boxes
            yield tiled
    except (ValueError, TypeError) as error:
        raise FileError(path, f"this is not a valid Tiled map: {error}") from None
    except RecursionError:
        raise FileError(path, "this map is nested too deeply") from None


def _finder(tiled: Map, path: FilePath) -> WallFinder:
    if tiled.orientation != "orthogonal":
        shape = "staggered isometric" if tiled.orientation == "staggered" else tiled.orientation
        raise GridcadeError(f"this map is {quoted(shape)[1:-1]}; only orthogonal ones can be read")
    layers = flat_layers(tiled)
    area = extent(tiled, layers)
    if tiled.infinite and (area.x or area.y):
        remark(path, f"it is infinite; the level's 0,0 is Tiled's {area.x},{area.y}")
    classes = project_classes(path)
    for layer in layers:
        layer.source.properties = with_defaults(layer.source.class_, layer.source, classes)
    tilesets = Tilesets(tiled.tilesets, Path(path), classes)
    reader = ObjectReader(tiled, tilesets, area, Path(path).parent, classes)
    is_ours = _recipe(tiled) is not None
    merged = next((each for each in layers if is_ours and each.name == COLLIDERS), None)
    return WallFinder(layers, reader, tilesets, area, (tiled.tilewidth, tiled.tileheight), merged)


def _level(tiled: Map, path: FilePath, hints: Hints) -> Level:
    recipe = _recipe(tiled)
    is_ours = recipe is not None
    finder, found, walls = find_walls(tiled, path, hints.solid, may_lack=is_ours)
    layers, reader, merged = finder.layers, finder.reader, finder.merged
    if not (hints.solid or is_ours):
        _remark_on_choice(finder, found, path)
    if merged and findings().is_check:
        stale = list(collider_problems(reader.outlines(merged), finder.edges(merged), walls))
        findings().problems.extend(stale)
        if stale:
            remark(path, "`gridcade level convert` writes a copy with colliders that match")
    findings().tile_size = tiled.tilewidth, tiled.tileheight
    own = (name for name in properties_of(tiled.properties) if not is_ours or name != RECIPE)
    findings().left_out.extend(f"the map's property {quoted(name)}" for name in own)
    findings().left_out.extend(lost_looks(layers))
    findings().left_out.extend(() if findings().is_room else _lost_structure(tiled, layers))

    furniture = [layer for layer in layers if layer not in found and layer is not merged]
    by_layer = {layer: reader.objects(layer) for layer in furniture}
    for layer in (each for each in found if each.has_pictures):
        by_layer[layer] = [replace(it, kind=ART_ONLY) for it in reader.objects(layer) if it.art]
    objects = with_layers(by_layer, layers)
    has_pictures = any(each.art for each in objects)
    if is_ours and has_pictures:  # They lie in other layers, but ids keep the markers' order.
        objects.sort(key=lambda each: each.kind != "room" and each.number)
    painting = _painting(finder, found, is_ours, has_pictures)
    shapes = [each for layer in found for each in reader.outlines(layer)]
    boxes = np.vstack([finder.edges(layer) for layer in found])
    for doubt in (*unread_walls(shapes, boxes, objects, walls), *reader.doubts()):
        remark(path, doubt)
    return furnished(walls, objects, path, recipe, painting)


def _remark_on_choice(finder: WallFinder, found: Collection[FlatLayer], path: FilePath) -> None:
    is_named = named_for_walls(name for layer in found for name in layer.names)
    if not (is_named or findings().is_room):
        # Some games give shapes to their coins, and none to the tiles that are solid all over.
        where = listed([quoted(layer.name) for layer in found])
        remark(path, f"walls are the solid or shaped tiles of {where}; --solid changes that")
    if hidden := [*map(quoted, finder.passed_over(found))]:
        remark(path, f"hidden layers are not read as wall: {listed(hidden)}; --solid changes that")


def _found(finder: WallFinder, path: FilePath) -> dict[FlatLayer, Grid]:
    if finder.merged and any(BY_COLLIDERS in layer.properties for layer in finder.layers):
        return finder.asked(COLLIDERS)
    found = finder.found()
    missing = [quoted(each.source) for each in finder.tilesets.all if each.source]
    if missing and not any(layer.is_painted for layer in found):
        problem = f"the tileset {listed(missing)} is missing"
        if not (found or finder.merged):
            raise GridcadeError(f"{problem}, and nothing else says what is wall. {finder.advice()}")
        found = found or finder.asked(COLLIDERS)
        used = listed([quoted(layer.name) for layer in found])
        remark(path, f"{problem}, so the walls are only those of {used}")
    if not found:
        raise GridcadeError(f"nothing in it says what is wall. {finder.advice()}")
    return found


def _recipe(tiled: Map) -> dict[str, object] | None:
    """Only our own maps have one."""
    try:
        return msgspec.json.decode(properties_of(tiled.properties)[RECIPE], type=Values)
    except (KeyError, TypeError, ValueError, msgspec.DecodeError):
        return None


def _painting(
    finder: WallFinder, found: Collection[FlatLayer], is_ours: bool, has_pictures: bool
) -> Painting:
    """It has no layers if the map has only our plain tiles, or if its own cannot be drawn."""
    layers = [layer for layer in finder.layers if layer.has_tiles]
    is_plain = is_ours and [each.name for each in finder.tilesets.all] == [PLAIN_TILESET]
    plain = [each for each in layers if is_plain and each.name in (TILES, SECRETS)]
    if plain != layers or has_pictures:
        ours = [layer for layer in layers if layer.properties.keys() & PROPERTIES]
        ours = ours or [layer for layer in layers if layer in found][:1]
        try:
            return map_painting(finder, ours if is_ours else layers)
        except (GridcadeError, ValueError) as error:
            names = listed([f"the layer {quoted(it.name)}" for it in layers if it not in plain])
            findings().left_out.append(f"the art of {names} ({error})")
    return Painting([], {}, finder.grid)


def _lost_structure(tiled: Map, layers: list[FlatLayer]) -> Iterator[str]:
    if tiled.backgroundcolor:
        yield "the background colour"
    for layer in layers:
        own, name = layer.source, quoted(layer.name)
        yield from (f"the group {quoted(each.name)} (its layers are kept)" for each in layer.groups)
        if own.class_:
            yield f"the class of the layer {name}"
        has_shapes = layer.name not in OUR_LAYERS and any("gid" not in it for it in own.objects)
        if has_shapes or (own.objects and own.properties):
            yield f"the object layer {name} (its objects are kept)"
