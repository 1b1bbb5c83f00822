"""How a Tiled map that we read looks: its layers of tiles, and the pictures of its objects."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import floor, prod

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.tiled import painted_layer
from gridcade.formats.tiled.document import NO_COLLISION, UNITY_NO_COLLISION
from gridcade.formats.tiled.layers import FlatLayer
from gridcade.formats.tiled.tileset_file import color_of
from gridcade.formats.tiled.walls import WallFinder
from gridcade.tilesets.painting import Legend, Look, PaintedLayer, Painting, Role
from gridcade.tilesets.wang_ids import NUMBER_BITS

# We write these anew each time.
OUR_PROPERTIES = {*painted_layer.PROPERTIES, *NO_COLLISION, UNITY_NO_COLLISION["name"]}


def map_painting(finder: WallFinder, generated: Collection[FlatLayer] = ()) -> Painting:
    """`generated` are the layers that a tileset would paint anew, unless they say otherwise."""
    _, _, width, height = area = finder.area
    if any(finder.legend(layer).corners for layer in finder.layers if layer.is_painted):
        area = area._replace(width=width + 1, height=height + 1)
    painting = Painting([], {}, finder.grid)
    for tileset in finder.tilesets.all:
        painting.tilesets[tileset.firstgid] = finder.tilesets.for_painting(tileset)
    known = [0, *(first + n for first, each in painting.tilesets.items() for n in each.tiles)]
    for layer in (each for each in finder.layers if each.has_tiles):
        gids, properties = layer.gids(area), layer.properties
        gids[gids & NUMBER_BITS == 0] = 0  # Tiled leaves the flips of a tile that is erased.
        if len(strays := np.setdiff1d(gids & NUMBER_BITS, known)):
            raise GridcadeError(f"no tileset has the tile {strays[0]} of {quoted(layer.name)}")
        role: Role = "generated" if layer in generated else "drawn"
        if properties.get(painted_layer.ROLE) in ("drawn", "secrets"):
            role = properties[painted_layer.ROLE]
        legend = finder.legend(layer) if layer.is_painted else Legend()
        own = {name: value for name, value in properties.items() if name not in OUR_PROPERTIES}
        look = _look(layer, finder)
        painting.layers.append(PaintedLayer(layer.name, gids, look, role, legend, own))
    return painting


def _look(layer: FlatLayer, finder: WallFinder) -> Look:
    """Its groups' looks are multiplied in. Whole tiles of its offset have moved the tiles."""
    stack = [*layer.groups, layer.source]
    tints = [each.tintcolor for each in stack if each.tintcolor]
    shares = [np.divide(list(color_of(each).to_bytes(3)), 255) for each in tints]
    tint = int.from_bytes(np.round(prod(shares, start=np.full(3, 255.0))).astype(np.uint8))
    alphas = (int(each[-8:-6], 16) / 255 for each in tints if len(each) >= len("aarrggbb"))
    opacity = prod(alphas) * prod(max(0.0, min(1.0, each.opacity)) for each in stack)
    x, y = (
        round((tiles - floor(tiles + 0.5)) * side, 3)
        for tiles, side in zip(layer.offset, finder.grid, strict=True)
    )
    return Look(layer.visible, opacity, tint, (x, y))


def with_layers(
    objects: dict[FlatLayer, list[MapObject]], layers: list[FlatLayer]
) -> list[MapObject]:
    """Each picture learns where it lies among the layers, and among the pictures of its own."""
    found, over = [], ""
    for index, layer in enumerate(layers):
        over = layer.name if layer.has_tiles else over
        own = list(objects.get(layer, []))
        order = list(range(len(own)))
        if layer.source.draworder != "index":
            order.sort(key=lambda n: own[n].extent[3])
        for rank, n in enumerate(order):
            if picture := own[n].art:
                picture = picture._replace(layer=layer.name, over=over, order=(index, rank))
                own[n] = replace(own[n], art=picture)
        found += own
    return found


def lost_looks(layers: list[FlatLayer]) -> Iterator[str]:
    for layer in layers:
        name, stack = quoted(layer.name), [*layer.groups, layer.source]
        if layer.source.type == "imagelayer":
            yield f"the image layer {name}"
        if any((each.parallaxx, each.parallaxy, each.mode) != (1, 1, "normal") for each in stack):
            yield f"the parallax or blend mode of {name}"
        if layer.has_pictures and any(each.opacity != 1 or each.tintcolor for each in stack):
            yield f"the opacity or tint of {name}"
