"""A painting as Godot 4 nodes: a TileMapLayer for each layer, and a Sprite2D for each picture."""

from collections import Counter
from pathlib import Path

import numpy as np

from gridcade.formats.files import OutputFile
from gridcade.formats.godot.scene import (
    METADATA_NAME,
    Godot4Scene,
    color,
    literal,
    node_name,
    vector,
)
from gridcade.formats.godot.tile_set import (
    OUR_PICTURE,
    GodotTileSet,
    add_sources,
    texture,
    tile_sets,
)
from gridcade.formats.maps.references import reference
from gridcade.formats.options import ExportOptions
from gridcade.levels.level import Marker
from gridcade.tilesets.painting import SECRETS, WHITE, PaintedLayer, Painting

NEAREST_FILTER = "1"
DATA_VERSION = bytes(2)
OTHER_NODES = "Navigation", "Walls", "Rooms", "Markers", "Patrols", "Solution"


def add_tile_maps(
    scene: Godot4Scene, painting: Painting, path: Path, options: ExportOptions
) -> tuple[dict[int, str], list[OutputFile]]:
    """Returns the path of each marker's picture, by `id(marker)`, and the files for beside it."""
    if any(tileset.path == OUR_PICTURE for tileset in painting.tilesets.values()):
        properties, cells = add_sources(scene, painting, path)  # Such a scene needs no other file.
        sets = [(scene.resource("TileSet", **properties), GodotTileSet(path, cells))]
    else:
        beside = tile_sets(painting, path)
        sets = [(scene.file("TileSet", reference(each.path, path)), each) for each in beside]
    taken, pictures = Counter(OTHER_NODES), {}
    for layer, wanted in zip(painting.layers, layer_names(painting), strict=True):
        parts = [(resource, it, cell_rows(layer, it)) for resource, it in sets]
        own = {k: v for k, v in layer.properties.items() if METADATA_NAME.fullmatch(k)}
        for resource, tile_set, rows in [part for part in parts if part[2]] or parts[:1]:
            # `Walls` collides in their place, but the physics of a user's TileSet stay theirs.
            collides = options.collision == "tiles" or not (tile_set.files or tile_set.path == path)
            scene.node(
                node_name(wanted, taken),
                "TileMapLayer",
                ".",
                [SECRETS] * (layer.role == "secrets"),
                **_look(layer),
                **scene.metadata(own),
                tile_map_data=literal(DATA_VERSION + rows),
                tile_set=resource,
                collision_enabled=literal(collides),
            )
        for name, markers in painting.pictures_over(layer).items():
            parent, names = node_name(name, taken), Counter[str]()
            scene.node(parent, "Node2D", ".", texture_filter=NEAREST_FILTER)
            for marker in markers:
                node = node_name(marker.name or marker.kind.title(), names)
                scene.node(node, "Sprite2D", parent, (), **_sprite(scene, marker, painting, path))
                pictures[id(marker)] = f"{parent}/{node}"
    return pictures, [file for _, tile_set in sets for file in tile_set.files]


def layer_names(painting: Painting) -> list[str]:
    """`Tiles`, `Tiles2` and `Secrets` are ours. A layer that was drawn keeps its own name."""
    counts, names = Counter[str](), []
    is_painted = any(any(each.legend) for each in painting.layers if each.role == "generated")
    for layer in painting.layers:
        ours = {"generated": "Tiles" * is_painted, "secrets": "Secrets"}.get(layer.role)
        counts[layer.role] += 1
        number = str(counts[layer.role]) * (counts[layer.role] > 1)
        names.append(ours + number if ours else "Tiles" if layer.name == "tiles" else layer.name)
    return names


def cell_rows(layer: PaintedLayer, tile_set: GodotTileSet) -> bytes:
    """For each place that has a tile of this set: x, y and its cell, in 16 bits each."""
    y, x = np.nonzero(layer.gids)
    gids, which = np.unique(layer.gids[y, x], return_inverse=True)
    cells = [tile_set.cell(gid) or (-1,) * 4 for gid in gids.tolist()]
    used = np.array(cells, np.int32).reshape(-1, 4)[which]
    return np.column_stack((x, y, used))[used[:, 0] >= 0].astype("<u2").tobytes()


def _look(layer: PaintedLayer) -> dict[str, str]:
    visible, opacity, tint, offset = layer.look
    look = {"texture_filter": NEAREST_FILTER, "position": vector(offset)}
    look |= {} if visible else {"visible": "false"}
    return look | ({} if (tint, opacity) == (WHITE, 1) else {"modulate": color(tint, opacity)})


def sprite_transform(marker: Marker, tile_size: tuple[int, int]) -> list[float]:
    """The six numbers of the Transform2D that takes the pixels of its picture to their places."""
    corners = (np.add(marker.corners, marker.pos) + 0.5) * tile_size
    width, height = marker.art.tileset.size_of(marker.art.tile)
    axes = (corners[1] - corners[0]) / width, (corners[3] - corners[0]) / height, corners[0]
    return [round(float(each), 6) + 0 for each in np.ravel(axes)]


def _sprite(scene: Godot4Scene, marker: Marker, painting: Painting, path: Path) -> dict[str, str]:
    picture, box, *_ = marker.art.tileset.tiles[marker.art.tile]
    numbers = ", ".join(map(str, sprite_transform(marker, painting.tile_size)))
    return {
        "transform": f"Transform2D({numbers})",
        "texture": texture(scene, marker.art.tileset, picture, path),
        "centered": "false",
        "region_enabled": "true",
        "region_rect": f"Rect2({', '.join(map(str, box))})",
    }
