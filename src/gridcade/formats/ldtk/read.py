"""An LDtk project, or one of its level files. Walls are values of an IntGrid, or tiles."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from math import floor
from pathlib import Path

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import quoted
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, read_bytes, record_input
from gridcade.formats.hints import Hints, remark
from gridcade.formats.ldtk.schema import Definitions, Layer, LdtkLevel, Project
from gridcade.formats.maps.findings import findings, listed
from gridcade.formats.maps.linked import is_file, naming
from gridcade.formats.maps.objects import MapObject, furnished
from gridcade.formats.maps.solid import COLLISION, check_area, named_for_walls, parse_solid, plain
from gridcade.levels.level import Grid, Level

ValueNames = dict[str, dict[int, str]]  # By layer, and then by value.
Tags = dict[int | None, dict[str, list[int]]]  # By tileset, the tiles that have each tag.
Walls = list[tuple[Layer, Grid]]


def read_ldtk(data: bytes, path: FilePath, hints: Hints) -> Level:
    record_input(path, "map")
    project = _decoded(data, path)
    is_level_file = project.layer_instances is not None
    definitions = _definitions_beside(Path(path)) if is_level_file else project.defs
    names = {
        layer.identifier: {each.value: each.identifier or "" for each in layer.int_grid_values}
        for layer in definitions.layers
    }
    tags: Tags = {
        each.uid: {tag.enum_value_id: tag.tile_ids for tag in each.enum_tags}
        for each in definitions.tilesets
    }
    with naming(path):
        level = _chosen(project, hints.map)
        if level.layer_instances is None and level.external_rel_path:
            own_file = Path(path).parent / level.external_rel_path
            if not is_file(own_file):
                raise GridcadeError(f"its level file {level.external_rel_path!r} is missing")
            level = _decoded(read_bytes(own_file.absolute(), "map"), own_file)
        return _read(level, names, tags, path, hints)


def _decoded(data: bytes, path: FilePath) -> Project:
    with reading_json(data, path) as text:
        try:
            return msgspec.json.decode(text, type=Project)
        except msgspec.ValidationError as error:
            raise GridcadeError(f"this is not a valid LDtk file: {error}") from None


def _definitions_beside(level_file: Path) -> Definitions:
    """LDtk keeps the levels of `game.ldtk` in the folder `game` beside it."""
    folder = level_file.absolute().parent
    project = folder.parent / f"{folder.name}.ldtk"
    return _decoded(read_bytes(project, "map"), project).defs if is_file(project) else Definitions()


def _chosen(project: Project, wanted: str | None) -> LdtkLevel:
    """A level goes by its name, by `World/name`, or by its place in the list, counted from 1."""
    levels = [(each.identifier, each) for each in project.levels]
    for world in project.worlds:
        levels += [(f"{world.identifier}/{each.identifier}", each) for each in world.levels]
    levels = levels or [(project.identifier, project)]
    fitting = [
        level
        for number, (name, level) in enumerate(levels, 1)
        if wanted is None or wanted.lower() in (name.lower(), level.identifier.lower(), str(number))
    ]
    if len(fitting) != 1:
        problem = f"it has {len(fitting) or 'no'} level{'s' if fitting else ''}"
        named = "" if wanted is None else f" named {quoted(wanted)}"
        choices = listed(
            [quoted(name) if name else str(n) for n, (name, _) in enumerate(levels, 1)]
        )
        raise GridcadeError(f"{problem}{named}; give --map with one of {choices}")
    return fitting[0]


def _read(level: LdtkLevel, names: ValueNames, tags: Tags, path: FilePath, hints: Hints) -> Level:
    layers = level.layer_instances or []
    grids = [layer for layer in layers if layer.type == "IntGrid"]
    tiled = [layer for layer in layers if layer.grid_tiles or layer.auto_layer_tiles]
    for layer in grids:
        _check_grid(layer)
    advice = _contents(grids, names, tiled, tags)
    if hints.solid:
        solid = _asked_of_tiles(hints.solid, grids, names, tiled, tags, advice)
        solid = solid or _of_values(_asked(hints.solid, grids, names, advice))
    else:
        solid = _found_anywhere(grids, names, _found_in_tiles(tiled, tags), path, advice)
    if not any(walls.any() for _, walls in solid):
        raise GridcadeError(f"no wall was found in it. {advice}")
    first = solid[0][0]
    if (
        len({(each.width, each.height, each.grid_size, each.left, each.top) for each, _ in solid})
        > 1
    ):
        raise GridcadeError(f"its walls are on different grids. {advice}")
    findings().tile_size = first.grid_size, first.grid_size
    findings().left_out.extend(_left_out(level, solid))
    walls = np.logical_or.reduce([walls for _, walls in solid])
    return furnished(walls, [each for layer in layers for each in _objects(layer, first)], path)


def _found_anywhere(
    grids: list[Layer], names: ValueNames, in_tiles: Walls, path: FilePath, advice: str
) -> Walls:
    """Tiles are only art, unless no IntGrid says what is wall."""
    is_plain = len(grids) == 1 and len(_values(grids[0])) == 1
    is_unclear = not (is_plain or _named_for_walls(grids, names))
    if not any(map(_values, grids)) or (in_tiles and is_unclear):
        return in_tiles
    in_grids = _of_values(_found(grids, names, path, advice))
    if not any(walls.any() for _, walls in in_grids):
        return in_tiles
    if in_tiles:
        art = listed([quoted(layer.name) for layer, _ in in_tiles])
        remark(path, f"walls are the IntGrid's, not the tiles of {art}; --solid changes that")
    return in_grids


def _of_values(solid: list[tuple[Layer, set[int]]]) -> Walls:
    return [
        (layer, np.isin(layer.int_grid_csv or [], list(values)).reshape(layer.height, layer.width))
        for layer, values in solid
    ]


def _of_tiles(layer: Layer, is_wall: Callable[[int], bool]) -> Walls:
    """Nothing, if no tile of it is wall."""
    check_area(layer.width, layer.height)
    walls = np.zeros((layer.height, layer.width), np.bool_)
    for tile in layer.grid_tiles + layer.auto_layer_tiles:
        x, y = (floor(pixels / layer.grid_size + 0.5) for pixels in tile.px)
        if 0 <= x < layer.width and 0 <= y < layer.height and is_wall(tile.t):
            walls[y, x] = True
    return [(layer, walls)] if walls.any() else []


def _tagged(layer: Layer, tags: Tags, wanted: Collection[str]) -> set[int]:
    return {n for tag, tiles in tags.get(layer.tileset, {}).items() if tag in wanted for n in tiles}


def _shown(layers: list[Layer]) -> list[Layer]:
    """A layer for collision is often hidden, and counts all the same."""
    return [layer for layer in layers if layer.visible or COLLISION.fullmatch(plain(layer.name))]


def _found_in_tiles(layers: list[Layer], tags: Tags) -> Walls:
    """Those that are tagged as walls, or else all of a layer of tiles that is named for them."""
    wall_tags = named_for_walls(tag for each in tags.values() for tag in each)
    drawn = [layer for layer in _shown(layers) if layer.type != "IntGrid"]  # Whose values say it.
    named, solid = named_for_walls(layer.name for layer in drawn if layer.type == "Tiles"), []
    for layer in drawn:
        if tagged := _tagged(layer, tags, wall_tags):
            solid += _of_tiles(layer, tagged.__contains__)
        elif layer.name in named:
            solid += _of_tiles(layer, lambda tile: True)
    return solid


def _asked_of_tiles(
    text: str, grids: list[Layer], names: ValueNames, layers: list[Layer], tags: Tags, advice: str
) -> Walls:
    """Nothing, if `--solid` names IntGrids or their values instead."""
    of_grids = {
        *(layer.name for layer in grids),
        *(n for each in names.values() for n in each.values()),
    }
    of_tiles = {*(layer.name for layer in layers), *(tag for each in tags.values() for tag in each)}
    asked = parse_solid(text, of_grids | of_tiles, advice)
    in_any_case = {name.casefold() for name in of_grids}
    if any(map(_values, grids)) and all(name.casefold() in in_any_case for name in asked.names):
        return []
    chosen, solid = [layer for layer in layers if layer.name in asked.names], []
    is_whole = not (asked.ranges or asked.names - {layer.name for layer in chosen})
    for layer in chosen or _shown(layers):
        tagged = _tagged(layer, tags, asked.names)
        solid += _of_tiles(layer, lambda n: is_whole or n in tagged or asked.has(n))  # noqa: B023
    if not solid:
        raise GridcadeError(f"it has no tile that --solid {text} names. {advice}")
    return solid


def _check_grid(layer: Layer) -> None:
    check_area(layer.width, layer.height)
    if layer.int_grid_csv is None:
        raise GridcadeError("it is from before LDtk 0.8; open and save it in a newer one")
    if len(layer.int_grid_csv) != layer.width * layer.height:
        raise GridcadeError(
            f"the layer {quoted(layer.name)} is {layer.width}x{layer.height} tiles,"
            f" but holds {len(layer.int_grid_csv):,}"
        )


def _values(layer: Layer) -> set[int]:
    return set(layer.int_grid_csv or ()) - {0}


def _named_for_walls(grids: list[Layer], names: ValueNames) -> list[Layer]:
    for_walls = named_for_walls(layer.name for layer in grids)
    with_walls = [each for each in grids if named_for_walls(names.get(each.name, {}).values())]
    return [layer for layer in grids if layer.name in for_walls] or with_walls


def _found(
    grids: list[Layer], names: ValueNames, path: FilePath, advice: str
) -> list[tuple[Layer, set[int]]]:
    """The layers named for walls, or else the only one. Values that are no wall must not count."""
    chosen = _named_for_walls(grids, names)
    solid = []
    for layer in chosen or grids:
        known, values = names.get(layer.name, {}), _values(layer)
        for_walls = named_for_walls(known.values())
        if for_walls and len(values | set(known)) > 1:
            values = {value for value in known if known[value] in for_walls}
        elif not chosen and (len(grids) > 1 or len(values) > 1):
            raise GridcadeError(f"nothing in it says what is wall. {advice}")
        elif len({known.get(value, "") for value in values}) > 1:  # Such as dirt and ladder.
            raise GridcadeError(f"not all its values may be walls. {advice}")
        elif len(values) > 1:  # A level's own file has no names for them.
            every = listed([str(value) for value in sorted(values)])
            remark(path, f"read as wall in {quoted(layer.name)}: {every}; --solid changes that")
        if others := _values(layer) - values:
            rest = listed([_described(value, known) for value in sorted(others)])
            remark(path, f"read as floor in {quoted(layer.name)}: {rest}; --solid changes that")
        solid.append((layer, values))
    return solid


def _asked(
    text: str, grids: list[Layer], names: ValueNames, contents: str
) -> list[tuple[Layer, set[int]]]:
    layer_names = {layer.name for layer in grids}
    value_names = {name for known in names.values() for name in known.values() if name}
    asked = parse_solid(text, layer_names | value_names, contents)
    # LDtk projects often have both a layer `Walls` and a value `walls`.
    by_name = asked.names - layer_names
    chosen = [layer for layer in grids if layer.name in asked.names]
    if asked.ranges and not chosen and len(grids) > 1:  # Each layer has its own 1, 2 and 3.
        for_walls = named_for_walls(layer_names)
        chosen = [layer for layer in grids if layer.name in for_walls]
        if not chosen:
            raise GridcadeError(f"name the layer too, as in --solid LAYER,{text}. {contents}")
    solid = []
    for layer in chosen or grids:
        values = _values(layer)
        if asked.ranges or by_name:
            known = names.get(layer.name, {})
            values = {
                each for each in values | {0} if asked.has(each) or known.get(each) in by_name
            }
        if values or layer.name in asked.names:
            solid.append((layer, values))
    if not solid:
        raise GridcadeError(f"it has no tile that --solid {text} names. {contents}")
    return solid


def _contents(grids: list[Layer], names: ValueNames, tiled: list[Layer], tags: Tags) -> str:
    layers = []
    for layer in grids:
        values = [_described(each, names.get(layer.name, {})) for each in sorted(_values(layer))]
        layers.append(f"{quoted(layer.name)} with {listed(values)}")
    for layer in (each for each in tiled if each.type != "IntGrid"):
        used = Counter(tile.t for tile in layer.grid_tiles + layer.auto_layer_tiles)
        tiles = [
            *map(quoted, tags.get(layer.tileset, ())),
            *(str(n) for n, _ in used.most_common()),
        ]
        layers.append(f"{quoted(layer.name)} with the tiles {listed(tiles)}")
    if not layers:
        return "Draw them in an IntGrid layer or a layer of tiles"
    return f"Give --solid a layer, values, or both, with commas between: {'; '.join(layers)}"


def _described(value: int, known: dict[int, str]) -> str:
    return f"{value} {quoted(known[value])}" if known.get(value) else str(value)


def _left_out(level: LdtkLevel, solid: Walls) -> Iterator[str]:
    for layer in level.layer_instances or ():
        if all(layer is not each for each, _ in solid):
            if layer.type != "Entities":
                yield f"the layer {quoted(layer.name)}"
        elif layer.auto_layer_tiles or layer.grid_tiles or len(_values(layer)) > 1:
            yield f"the art and values of the layer {quoted(layer.name)} (its walls are kept)"
    yield from (f"the level's field {quoted(field.name)}" for field in level.field_instances)


def _objects(layer: Layer, grid: Layer) -> Iterator[MapObject]:
    def in_tiles(x: float, y: float) -> Point:
        size = grid.grid_size
        return (x + layer.left - grid.left) / size, (y + layer.top - grid.top) / size

    for entity in layer.entity_instances:
        left = entity.px[0] - entity.pivot[0] * entity.width
        top = entity.px[1] - entity.pivot[1] * entity.height
        corners = [in_tiles(left, top), in_tiles(left + entity.width, top + entity.height)]
        if max(entity.width, entity.height) <= grid.grid_size:  # LDtk's nearest to a point.
            corners = [in_tiles(left + entity.width / 2, top + entity.height / 2)]
        fields = {each.name: each.value for each in entity.field_instances}
        yield MapObject(entity.name, "box", corners, properties=fields)
