"""An LDtk project, or one of its level files. Walls are in an IntGrid, and entities are objects."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import quoted
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, read_bytes, record_input
from gridcade.formats.hints import Hints, remark
from gridcade.formats.maps.findings import findings, listed
from gridcade.formats.maps.linked import is_file, naming
from gridcade.formats.maps.objects import MapObject, furnished
from gridcade.formats.maps.solid import check_area, named_for_walls, parse_solid
from gridcade.levels.level import Grid, Level

Number = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Pixels = Annotated[float, msgspec.Meta(gt=-(2**31), lt=2**31)]


class _Field(msgspec.Struct, rename={"name": "__identifier", "value": "__value"}):
    name: str
    value: Any = None


class _Entity(msgspec.Struct, rename="camel"):
    name: str = msgspec.field(name="__identifier")
    px: tuple[Pixels, Pixels] = (0, 0)
    pivot: tuple[Pixels, Pixels] = msgspec.field(name="__pivot", default=(0, 0))
    width: Pixels = 0
    height: Pixels = 0
    field_instances: list[_Field] = []


class _Layer(msgspec.Struct, rename="camel", kw_only=True):
    name: str = msgspec.field(name="__identifier", default="")
    type: str = msgspec.field(name="__type")
    width: int = msgspec.field(name="__cWid", default=0)
    height: int = msgspec.field(name="__cHei", default=0)
    grid_size: Annotated[int, msgspec.Meta(ge=1, lt=2**31)] = msgspec.field(
        name="__gridSize", default=16
    )
    left: Pixels = msgspec.field(name="__pxTotalOffsetX", default=0)
    top: Pixels = msgspec.field(name="__pxTotalOffsetY", default=0)
    int_grid_csv: list[Number] | None = None
    entity_instances: list[_Entity] = []
    auto_layer_tiles: list[msgspec.Raw] = []


class _Level(msgspec.Struct, rename="camel", kw_only=True):
    identifier: str = ""
    external_rel_path: str | None = None
    field_instances: list[_Field] = []
    layer_instances: list[_Layer] | None = None


class _World(msgspec.Struct):
    identifier: str = ""
    levels: list[_Level] = []


class _Value(msgspec.Struct):
    value: int = 0
    identifier: str | None = None


class _LayerDefinition(msgspec.Struct, rename="camel"):
    identifier: str = ""
    int_grid_values: list[_Value] = []


class _Definitions(msgspec.Struct):
    layers: list[_LayerDefinition] = []


class _Project(_Level, kw_only=True):
    """A level's own file has none of these, and is itself the level."""

    defs: _Definitions = msgspec.field(default_factory=_Definitions)
    levels: list[_Level] = []
    worlds: list[_World] = []


ValueNames = dict[str, dict[int, str]]  # By layer, and then by value.


def read_ldtk(data: bytes, path: FilePath, hints: Hints) -> Level:
    record_input(path, "map")
    project = _decoded(data, path)
    names = {
        layer.identifier: {each.value: each.identifier or "" for each in layer.int_grid_values}
        for layer in project.defs.layers
    }
    with naming(path):
        level = _chosen(project, hints.map)
        if level.layer_instances is None and level.external_rel_path:
            own_file = Path(path).parent / level.external_rel_path
            if not is_file(own_file):
                raise GridcadeError(f"its level file {level.external_rel_path!r} is missing")
            level = _decoded(read_bytes(own_file.absolute(), "map"), own_file)
        return _read(level, names, path, hints)


def _decoded(data: bytes, path: FilePath) -> _Project:
    with reading_json(data, path) as text:
        try:
            return msgspec.json.decode(text, type=_Project)
        except msgspec.ValidationError as error:
            raise GridcadeError(f"this is not a valid LDtk file: {error}") from None


def _chosen(project: _Project, wanted: str | None) -> _Level:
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


def _read(level: _Level, names: ValueNames, path: FilePath, hints: Hints) -> Level:
    layers = level.layer_instances or []
    grids = [layer for layer in layers if layer.type == "IntGrid"]
    if not grids:
        raise GridcadeError("the level has no IntGrid layer to find the walls in; add one in LDtk")
    for layer in grids:
        _check_grid(layer)
    solid = _asked(hints.solid, grids, names) if hints.solid else _found(grids, names, path)
    first = solid[0][0]
    if (
        len({(each.width, each.height, each.grid_size, each.left, each.top) for each, _ in solid})
        > 1
    ):
        raise GridcadeError(f"its walls are on different grids. {_contents(grids, names)}")
    walls: Grid = np.zeros((first.height, first.width), np.bool_)
    for layer, values in solid:
        walls |= np.isin(layer.int_grid_csv or [], list(values)).reshape(walls.shape)
    findings().tile_size = first.grid_size, first.grid_size
    findings().left_out.extend(_left_out(level, solid))
    return furnished(walls, [each for layer in layers for each in _objects(layer, first)], path)


def _check_grid(layer: _Layer) -> None:
    check_area(layer.width, layer.height)
    if layer.int_grid_csv is None:
        raise GridcadeError("it is from before LDtk 0.8; open and save it in a newer one")
    if len(layer.int_grid_csv) != layer.width * layer.height:
        raise GridcadeError(
            f"the layer {quoted(layer.name)} is {layer.width}x{layer.height} tiles,"
            f" but holds {len(layer.int_grid_csv):,}"
        )


def _values(layer: _Layer) -> set[int]:
    return set(layer.int_grid_csv or ()) - {0}


def _found(grids: list[_Layer], names: ValueNames, path: FilePath) -> list[tuple[_Layer, set[int]]]:
    """The layers named for walls, or else the only one. Values that are no wall must not count."""
    for_walls = named_for_walls(layer.name for layer in grids)
    with_walls = [each for each in grids if named_for_walls(names.get(each.name, {}).values())]
    chosen = [layer for layer in grids if layer.name in for_walls] or with_walls
    solid = []
    for layer in chosen or grids:
        known, values = names.get(layer.name, {}), _values(layer)
        for_walls = named_for_walls(known.values())
        if for_walls and len(values | set(known)) > 1:
            values = {value for value in known if known[value] in for_walls}
        elif not chosen and (len(grids) > 1 or len(values) > 1):
            raise GridcadeError(f"nothing in it says what is wall. {_contents(grids, names)}")
        elif len({known.get(value, "") for value in values}) > 1:  # Such as dirt and ladder.
            raise GridcadeError(f"not all its values may be walls. {_contents(grids, names)}")
        elif len(values) > 1:  # A level's own file has no names for them.
            every = listed([str(value) for value in sorted(values)])
            remark(path, f"read as wall in {quoted(layer.name)}: {every}; --solid changes that")
        if others := _values(layer) - values:
            floor = listed([_described(value, known) for value in sorted(others)])
            remark(path, f"read as floor in {quoted(layer.name)}: {floor}; --solid changes that")
        solid.append((layer, values))
    return solid


def _asked(text: str, grids: list[_Layer], names: ValueNames) -> list[tuple[_Layer, set[int]]]:
    layer_names = {layer.name for layer in grids}
    value_names = {name for known in names.values() for name in known.values() if name}
    contents = _contents(grids, names)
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


def _contents(grids: list[_Layer], names: ValueNames) -> str:
    layers = []
    for layer in grids:
        values = [_described(each, names.get(layer.name, {})) for each in sorted(_values(layer))]
        layers.append(f"{quoted(layer.name)} with {listed(values)}")
    return f"Give --solid a layer, values, or both, with commas between: {'; '.join(layers)}"


def _described(value: int, known: dict[int, str]) -> str:
    return f"{value} {quoted(known[value])}" if known.get(value) else str(value)


def _left_out(level: _Level, solid: list[tuple[_Layer, set[int]]]) -> Iterator[str]:
    for layer in level.layer_instances or ():
        if all(layer is not each for each, _ in solid):
            if layer.type != "Entities":
                yield f"the layer {quoted(layer.name)}"
        elif layer.auto_layer_tiles or len(_values(layer)) > 1:
            yield f"the art and values of the layer {quoted(layer.name)} (its walls are kept)"
    yield from (f"the level's field {quoted(field.name)}" for field in level.field_instances)


def _objects(layer: _Layer, grid: _Layer) -> Iterator[MapObject]:
    def in_tiles(x: float, y: float) -> Point:
        size = grid.grid_size
        return (x + layer.left - grid.left) / size, (y + layer.top - grid.top) / size

    for entity in layer.entity_instances:
        left = entity.px[0] - entity.pivot[0] * entity.width
        top = entity.px[1] - entity.pivot[1] * entity.height
        corners = [in_tiles(left, top), in_tiles(left + entity.width, top + entity.height)]
        fields = {each.name: each.value for each in entity.field_instances}
        yield MapObject(entity.name, "box", corners, properties=fields)
