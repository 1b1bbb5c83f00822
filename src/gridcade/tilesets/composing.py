"""A whole level's layers: those that a style paints, the art of its rooms, and its secret doors."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.levels.dungeons.morphology import crowding
from gridcade.levels.level import Grid, Level, Room, buried, secret_tiles, walls_with
from gridcade.tilesets.art import Art, placed_art
from gridcade.tilesets.autotiler import Autotiler
from gridcade.tilesets.example import Example
from gridcade.tilesets.painting import SECRETS, Gids, Legend, PaintedLayer, Painting
from gridcade.tilesets.wang_ids import NUMBER_BITS

Style = Autotiler | Example


def compose(level: Level, style: Style, rooms: Sequence[Room], over: Art | None = None) -> Painting:
    """`rooms` are those whose art is used. `over` is that of a whole map which is painted anew."""
    # Where two rooms share a wall, it is the face of the lower one that shows.
    placed = [(room, placed_art(room)) for room in sorted(rooms, key=lambda room: room.rect.y)]
    painting, secrets = _painted(level, style, placed, plain=False), []
    shut = walls_with(level, secret_tiles(level))
    if (is_secret := shut != level.walls).any():
        views = level, replace(level, walls=shut)
        secrets = _secret_layers(*(_painted(each, style, placed, plain=True) for each in views))
    if over:
        secrets = _add_own_layers(painting, over, secrets, is_secret)
    lowest = painting.layers[0]
    for number, layer in enumerate(secrets, 1):
        is_low = lowest.legend.corners and layer.look == lowest.look  # It would lie half over art.
        named = layer._replace(name=SECRETS if number == 1 else f"{SECRETS} {number}")
        painting.layers.insert(1 if is_low else len(painting.layers), named)
    return painting


def _add_own_layers(
    painting: Painting, art: Art, secrets: list[PaintedLayer], is_secret: Grid
) -> list[PaintedLayer]:
    """Returns the secret layers: a door in a drawn room's wall stays hidden as it was."""
    area, old = art.area.slices, list[PaintedLayer]()
    in_room = np.zeros(painting.layers[0].gids.shape, np.bool_)
    for layer in (each for each in art.painting.layers if each.role != "generated"):
        gids = np.zeros_like(painting.layers[0].gids)
        gids[area] = painting.adopted(layer.gids[area], art.painting)
        in_room |= (gids > 0) & layer.legend.is_ground
        own = layer._replace(gids=gids, legend=Legend(is_ground=layer.legend.is_ground))
        (old if layer.role == "secrets" else painting.layers).append(own)
    in_room[area] |= is_secret & (crowding(in_room[area]) > 0)
    layers = [each._replace(gids=each.gids * ~in_room) for each in secrets]
    layers += [each._replace(gids=each.gids * in_room) for each in old]
    return [layer for layer in layers if layer.gids.any()]


def _painted(level: Level, style: Style, placed: list[tuple[Room, Art]], plain: bool) -> Painting:
    laid = [_LaidRoom(room, art, level) for room, art in placed]
    walls = level.walls.copy()
    for each in laid:
        walls[each.slices] &= ~each.props
    painting = style.paint(replace(level, walls=walls), plain=plain)
    if not laid:
        return painting

    as_drawn = walls.copy()
    for each in laid:
        as_drawn[each.slices] ^= each.doors
    before, after = (style.paint(replace(level, walls=it), plain=True) for it in (as_drawn, walls))
    differences = (a.gids != b.gids for a, b in zip(before.layers, after.layers, strict=True))
    by_doors = np.logical_or.reduce(list(differences))
    covered, drawn = np.zeros(walls.shape, np.bool_), list[PaintedLayer]()
    for each in laid:
        layers, whole = each.layers(painting, by_doors[each.slices], style.plain_tiles)
        _merge(drawn, layers, each.slices, by_doors.shape)
        if each.has_ground:
            covered[each.slices] |= _shown(layers) & whole
    if covered.shape != by_doors.shape:  # A corner set's tile lies over four places.
        around = np.pad(covered, 1)
        covered = around[:-1, :-1] & around[:-1, 1:] & around[1:, :-1] & around[1:, 1:]
    renamed = {layer.name: f"{layer.name} (generated)" for layer in drawn}
    under = [
        layer._replace(name=renamed.get(layer.name, layer.name), gids=layer.gids * ~covered)
        for layer in painting.layers
    ]
    return painting._replace(layers=under + drawn)


class _LaidRoom:
    """A room's art, cut to the level. Each grid here is as large as `slices`."""

    def __init__(self, room: Room, art: Art, level: Level) -> None:
        self._art = art.painting
        area = art.area.clipped(Rect(0, 0, level.width, level.height))
        self.slices = area.slices
        self._part = area._replace(x=area.x - art.corner.x, y=area.y - art.corner.y).slices
        floor = np.zeros(level.walls.shape, np.bool_)
        floor[room.rect.slices] = room.floor
        floor, walls, drawn = floor[self.slices], level.walls[self.slices], art.walls[self._part]
        near = crowding(floor) > 0
        self.doors = near & (walls != drawn)  # Opened, or drawn open and not used.
        self._kept = (near & ~self.doors) | (drawn & buried(level.walls)[self.slices])
        shown = _shown(art.painting.layers)[self._part]
        self.has_ground = bool(shown[floor].all())
        grounds = (it for it in art.painting.layers if it.gids[self._part][floor].all())
        self._ground = next((each for each in grounds if each.look.visible), None)
        # With no ground of its own, a solid thing in the room needs floor painted under it.
        is_inner = crowding(near) == 9
        self.props = drawn & walls & shown & is_inner & (not self.has_ground)

    def layers(
        self, painting: Painting, by_doors: Grid, plain_tiles: list[int]
    ) -> tuple[list[PaintedLayer], Grid]:
        """With the places that stay as they were drawn. Beside a door, tiles of the style's own
        make way for those that meet the corridor."""
        layers, gone = [], ~self._kept
        for layer in reversed(self._art.layers):
            gids = painting.adopted(layer.gids[self._part], self._art)
            if layer.look.visible:
                gone = gone | (by_doors & np.isin(gids & NUMBER_BITS, plain_tiles))
            hidden = gone if layer.look.visible else ~self._kept
            legend = Legend(is_ground=layer is self._ground)
            layers.append(layer._replace(gids=gids * ~hidden, role="drawn", legend=legend))
        return layers[::-1], ~gone


def _shown(layers: list[PaintedLayer]) -> Grid:
    shown: Grid = np.logical_or.reduce([(each.gids > 0) & each.look.visible for each in layers])
    return shown


def _merge(
    merged: list[PaintedLayer],
    layers: list[PaintedLayer],
    slices: tuple[slice, slice],
    shape: tuple[int, ...],
) -> None:
    """Rooms share a layer of the same name and look, and each keeps the order of its own."""
    place = 0
    for layer in layers:
        keys = [(each.name, each.look, each.properties) for each in merged]
        if (key := (layer.name, layer.look, layer.properties)) in keys[place:]:
            place = keys.index(key, place)
        else:
            merged.insert(place, layer._replace(gids=np.zeros(shape, np.uint32)))
        np.copyto(merged[place].gids[slices], layer.gids, where=layer.gids > 0)
        place += 1


def _secret_layers(opened: Painting, shut: Painting) -> list[PaintedLayer]:
    """The tiles that make the one look like the other, in as few layers as will hold them."""
    layers: list[PaintedLayer] = []
    differs = np.zeros(shut.layers[0].gids.shape, np.bool_)
    for below, layer in zip(opened.layers, shut.layers, strict=True):
        if layer.look.visible:
            differs |= below.gids != layer.gids
            gids: Gids = layer.gids * differs
            differs &= not layer.legend.corners  # Those go under the rooms, and so hide nothing.
            if layers and layers[-1].look == layer.look and not layers[-1].gids[gids > 0].any():
                layers[-1].gids[gids > 0] = gids[gids > 0]
            elif gids.any():
                layers.append(PaintedLayer(SECRETS, gids, layer.look, "secrets"))
    return layers
