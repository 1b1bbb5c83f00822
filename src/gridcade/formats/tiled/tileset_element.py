"""A tileset written out whole, into a map or into a file of its own."""

from pathlib import Path

from gridcade.core.text import printable
from gridcade.formats.maps.object_names import packed
from gridcade.formats.maps.references import reference
from gridcade.formats.tiled import document
from gridcade.formats.tiled.document import Element
from gridcade.tilesets.tileset import TerrainSet, Tile, Tileset
from gridcade.tilesets.wang_ids import NUMBER_BITS


def tileset_element(tileset: Tileset, owner: Path, sizes: dict[Path, tuple[int, int]]) -> Element:
    """`owner` is the file that it goes into, and `sizes` has those of its pictures."""

    def image(path: Path) -> Element:
        width, height = sizes[path]
        return {"image": reference(path, owner), "imagewidth": width, "imageheight": height}

    tiles = {number: tile for number, tile in tileset.tiles.items() if number <= NUMBER_BITS}
    first = next(iter(tiles.values()))
    element: Element = {
        "name": printable(first.picture.stem),
        "tilewidth": max(tile.box.width for tile in tiles.values()),
        "tileheight": max(tile.box.height for tile in tiles.values()),
        "tilecount": len(tiles),
        "columns": tileset.columns,
    }
    described = [_tile(number, tile) for number, tile in tiles.items()]
    if tileset.columns:
        element |= {"margin": first.box.x, "spacing": tileset.spacing} | image(first.picture)
        if tileset.transparent_color is not None:
            element["transparentcolor"] = f"#{tileset.transparent_color:06x}"
    for each, (path, box, *_) in zip(described, tiles.values(), strict=True):
        if not tileset.columns:
            each |= image(path) | ({} if box == (0, 0, *sizes[path]) else box._asdict())
    if any(tileset.offset):
        element["tileoffset"] = tileset.offset._asdict()
    if tileset.terrain_sets:
        element["wangsets"] = list(map(_wang_set, tileset.terrain_sets))
    return element | {"tiles": [each for each in described if len(each) > 1]}


def _tile(number: int, tile: Tile) -> Element:
    element: Element = {"id": number, **document.with_properties(packed(tile.properties, ()))}
    if tile.kind:
        element["type"] = printable(tile.kind)
    if tile.probability != 1:
        element["probability"] = tile.probability
    if tile.frames:
        element["animation"] = [{"tileid": each, "duration": ms} for each, ms in tile.frames]
    shapes = []
    for shape_id, corners in enumerate(tile.shapes, 1):
        (left, top), (right, bottom) = min(corners), max(corners)
        is_box = corners == ((left, top), (right, top), (right, bottom), (left, bottom))
        box = left, top, right - left, bottom - top
        shape = (
            document.rectangle("", "", box)
            if is_box
            else document.polygon("", "", corners) | {"properties": []}
        )
        shapes.append(shape | {"id": shape_id})
    return element | ({"objectgroup": document.object_layer("", shapes)} if shapes else {})


def _wang_set(terrain_set: TerrainSet) -> Element:
    colors = [
        {"name": printable(name), "color": f"#{color:06x}", "tile": -1, "probability": 1}
        for name, color in terrain_set.terrains
    ]
    ids = terrain_set.wang_ids.items()
    tiles = [{"tileid": tile, "wangid": list(each)} for tile, each in ids if tile <= NUMBER_BITS]
    about = {"name": printable(terrain_set.name), "type": terrain_set.kind, "tile": -1}
    return about | {"colors": colors, "wangtiles": tiles}
