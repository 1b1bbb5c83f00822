"""Finding the walls of an LDtk level. They are values of an IntGrid, or tiles."""

from collections import Counter
from collections.abc import Collection
from math import floor

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.ldtk.schema import Definitions, Layer
from gridcade.formats.maps.findings import listed
from gridcade.formats.maps.solid import (
    COLLISION,
    Solid,
    check_area,
    named_for_walls,
    parse_solid,
    plain,
)
from gridcade.levels.level import Grid

Walls = list[tuple[Layer, Grid]]


class LdtkWallFinder:
    def __init__(self, layers: list[Layer], definitions: Definitions, path: FilePath) -> None:
        self._path = path
        self._grids = [layer for layer in layers if layer.type == "IntGrid"]
        self._tiled = [layer for layer in layers if layer.tiles]
        self._names = {  # By layer, and then by value.
            layer.identifier: {each.value: each.identifier or "" for each in layer.int_grid_values}
            for layer in definitions.layers
        }
        self._tags: dict[int | None, dict[str, list[int]]] = {  # By tileset, each tag's tiles.
            each.uid: {tag.enum_value_id: tag.tile_ids for tag in each.enum_tags}
            for each in definitions.tilesets
        }
        self._all_tags = {tag for each in self._tags.values() for tag in each}
        for layer in self._grids:
            _check_grid(layer)

    def found(self) -> Walls:
        """Tiles are only art, unless no IntGrid says what is wall."""
        grids, in_tiles, named = self._grids, self._found_in_tiles(), self._named_grids()
        is_plain = len(grids) == 1 and len(grids[0].values) == 1
        if not any(layer.values for layer in grids) or (in_tiles and not (is_plain or named)):
            return in_tiles
        in_grids = [_of_values(it, self._wall_values(it, bool(named))) for it in named or grids]
        if not any(walls.any() for _, walls in in_grids):
            return in_tiles
        if in_tiles:
            art = listed([quoted(layer.name) for layer, _ in in_tiles])
            self._remark(f"walls are the IntGrid's, not the tiles of {art}")
        return in_grids

    def asked(self, text: str) -> Walls:
        """`--solid` means IntGrids and their values, if they have all the names in it."""
        of_grids = {layer.name for layer in self._grids}
        of_grids |= {name for known in self._names.values() for name in known.values() if name}
        of_tiles = {layer.name for layer in self._tiled} | self._all_tags
        asked = parse_solid(text, of_grids | of_tiles, self.advice())
        are_of_grids = {*map(str.casefold, asked.names)} <= {*map(str.casefold, of_grids)}
        if are_of_grids and any(layer.values for layer in self._grids):
            solid = self._asked_of_grids(parse_solid(text, of_grids, self.advice()), text)
        else:
            solid = self._asked_of_tiles(asked)
        if not solid:
            raise GridcadeError(f"it has no tile that --solid {text} names. {self.advice()}")
        return solid

    def advice(self) -> str:
        layers = [f"{quoted(it.name)} with {self._listed(it, it.values)}" for it in self._grids]
        for layer in (each for each in self._tiled if each.type != "IntGrid"):
            commonest = [str(n) for n, _ in Counter(tile.t for tile in layer.tiles).most_common()]
            tags = map(quoted, self._tags.get(layer.tileset, ()))
            layers.append(f"{quoted(layer.name)} with the tiles {listed([*tags, *commonest])}")
        if not layers:
            return "Draw them in an IntGrid layer or a layer of tiles"
        return f"Give --solid a layer, values, or both, with commas between: {'; '.join(layers)}"

    def _named_grids(self) -> list[Layer]:
        """Those that are named for walls, or else those with a value that is."""
        grids, names = self._grids, self._names
        with_walls = [each for each in grids if named_for_walls(names.get(each.name, {}).values())]
        return _named_for_walls(grids) or with_walls

    def _wall_values(self, layer: Layer, is_named: bool) -> set[int]:
        """Values that are no wall must not count."""
        known, values = self._names.get(layer.name, {}), layer.values
        for_walls = named_for_walls(known.values())
        if for_walls and len(values | set(known)) > 1:
            values = {value for value in known if known[value] in for_walls}
        elif not is_named and (len(self._grids) > 1 or len(values) > 1):
            raise GridcadeError(f"nothing in it says what is wall. {self.advice()}")
        elif len({known.get(value, "") for value in values}) > 1:  # Such as dirt and ladder.
            raise GridcadeError(f"not all its values may be walls. {self.advice()}")
        elif len(values) > 1:  # A level's own file has no names for them.
            every = listed([str(value) for value in sorted(values)])
            self._remark(f"read as wall in {quoted(layer.name)}: {every}")
        if others := layer.values - values:
            self._remark(f"read as floor in {quoted(layer.name)}: {self._listed(layer, others)}")
        return values

    def _found_in_tiles(self) -> Walls:
        """Those that are tagged as walls, or else all of a layer that is named for them."""
        drawn = [each for each in _shown(self._tiled) if each.type != "IntGrid"]
        named, solid = named_for_walls(each.name for each in drawn if each.type == "Tiles"), []
        for layer in drawn:
            if tagged := self._tagged(layer, named_for_walls(self._all_tags)):
                solid += _of_tiles(layer, tagged)
            elif layer.name in named:
                solid += _of_tiles(layer, {tile.t for tile in layer.tiles})
        return solid

    def _asked_of_grids(self, asked: Solid, text: str) -> Walls:
        # LDtk projects often have both a layer `Walls` and a value `walls`.
        by_name = asked.names - {layer.name for layer in self._grids}
        chosen = [layer for layer in self._grids if layer.name in asked.names]
        if asked.ranges and not chosen and self._grids[1:]:  # Each layer has its own 1, 2 and 3.
            chosen = _named_for_walls(self._grids)
            if not chosen:
                problem = f"name the layer too, as in --solid LAYER,{text}"
                raise GridcadeError(f"{problem}. {self.advice()}")
        solid = []
        for layer in chosen or self._grids:
            known, values = self._names.get(layer.name, {}), layer.values
            if asked.ranges or by_name:
                values = {n for n in values | {0} if asked.has(n) or known.get(n) in by_name}
            if values or layer.name in asked.names:
                solid.append(_of_values(layer, values))
        return solid

    def _asked_of_tiles(self, asked: Solid) -> Walls:
        chosen, solid = [layer for layer in self._tiled if layer.name in asked.names], []
        is_whole = not (asked.ranges or asked.names - {layer.name for layer in chosen})
        for layer in chosen or _shown(self._tiled):
            numbered = {tile.t for tile in layer.tiles if is_whole or asked.has(tile.t)}
            solid += _of_tiles(layer, numbered | self._tagged(layer, asked.names))
        return solid

    def _tagged(self, layer: Layer, wanted: Collection[str]) -> set[int]:
        tags = self._tags.get(layer.tileset, {})
        return {tile for tag, tiles in tags.items() if tag in wanted for tile in tiles}

    def _listed(self, layer: Layer, values: set[int]) -> str:
        known = self._names.get(layer.name, {})
        named = {value: f"{value} {quoted(name)}" for value, name in known.items() if name}
        return listed([named.get(value, str(value)) for value in sorted(values)])

    def _remark(self, message: str) -> None:
        remark(self._path, f"{message}; --solid changes that")


def _named_for_walls(layers: list[Layer]) -> list[Layer]:
    names = named_for_walls(layer.name for layer in layers)
    return [layer for layer in layers if layer.name in names]


def _of_values(layer: Layer, solid: set[int]) -> tuple[Layer, Grid]:
    return layer, np.isin(layer.int_grid_csv or [], list(solid)).reshape(layer.height, layer.width)


def _of_tiles(layer: Layer, solid: set[int]) -> Walls:
    """Nothing, if no tile of it is wall."""
    check_area(layer.width, layer.height)
    walls = np.zeros((layer.height, layer.width), np.bool_)
    for tile in layer.tiles:
        x, y = (floor(pixels / layer.grid_size + 0.5) for pixels in tile.px)
        if 0 <= x < layer.width and 0 <= y < layer.height and tile.t in solid:
            walls[y, x] = True
    return [(layer, walls)] if walls.any() else []


def _shown(layers: list[Layer]) -> list[Layer]:
    """A layer for collision is often hidden, and counts all the same."""
    return [layer for layer in layers if layer.visible or COLLISION.fullmatch(plain(layer.name))]


def _check_grid(layer: Layer) -> None:
    check_area(layer.width, layer.height)
    if layer.int_grid_csv is None:
        raise GridcadeError("it is from before LDtk 0.8; open and save it in a newer one")
    if len(layer.int_grid_csv) != layer.width * layer.height:
        raise GridcadeError(
            f"the layer {quoted(layer.name)} is {layer.width}x{layer.height} tiles,"
            f" but holds {len(layer.int_grid_csv):,}"
        )
