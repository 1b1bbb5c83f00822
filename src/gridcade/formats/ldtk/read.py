"""An LDtk project, or one of its level files."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import quoted
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, read_bytes, record_input
from gridcade.formats.hints import Hints
from gridcade.formats.ldtk.schema import Definitions, Layer, LdtkLevel, Project
from gridcade.formats.ldtk.walls import LdtkWallFinder, Walls
from gridcade.formats.maps.findings import findings, listed
from gridcade.formats.maps.furnish import furnished
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.maps.references import is_file, naming
from gridcade.levels.level import Level


def read_ldtk(data: bytes, path: FilePath, hints: Hints) -> Level:
    record_input(path, "map")
    project = _decoded(data, path)
    is_level_file = project.layer_instances is not None
    definitions = _definitions_beside(Path(path)) if is_level_file else project.defs
    with naming(path):
        level = _chosen(project, hints.map)
        if level.layer_instances is None and level.external_rel_path:
            own_file = Path(path).parent / level.external_rel_path
            if not is_file(own_file):
                raise GridcadeError(f"its level file {level.external_rel_path!r} is missing")
            level = _decoded(read_bytes(own_file.absolute(), "map"), own_file)
        return _level(level, definitions, path, hints)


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
        choices = [quoted(name) if name else str(n) for n, (name, _) in enumerate(levels, 1)]
        raise GridcadeError(f"{problem}{named}; give --map with one of {listed(choices)}")
    return fitting[0]


def _level(level: LdtkLevel, definitions: Definitions, path: FilePath, hints: Hints) -> Level:
    layers = level.layer_instances or []
    finder = LdtkWallFinder(layers, definitions, path)
    solid = finder.asked(hints.solid) if hints.solid else finder.found()
    if not any(walls.any() for _, walls in solid):
        raise GridcadeError(f"no wall was found in it. {finder.advice()}")
    if len({(it.width, it.height, it.grid_size, it.left, it.top) for it, _ in solid}) > 1:
        raise GridcadeError(f"its walls are on different grids. {finder.advice()}")
    first = solid[0][0]
    findings().tile_size = first.grid_size, first.grid_size
    findings().left_out.extend(_left_out(level, solid))
    walls = np.logical_or.reduce([walls for _, walls in solid])
    return furnished(walls, [each for layer in layers for each in _objects(layer, first)], path)


def _left_out(level: LdtkLevel, solid: Walls) -> Iterator[str]:
    for layer in level.layer_instances or ():
        if all(layer is not each for each, _ in solid):
            if layer.type != "Entities":
                yield f"the layer {quoted(layer.name)}"
        elif layer.tiles or len(layer.values) > 1:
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
