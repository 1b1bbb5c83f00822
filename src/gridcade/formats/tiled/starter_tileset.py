"""The starter tileset as a .tsx and its picture, for a user to paint over."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridcade.core.errors import FileError
from gridcade.drawing.png import encode_png
from gridcade.formats.files import FilePath, OutputFile, write_files
from gridcade.tilesets.sheets import sheet_path
from gridcade.tilesets.starter import starter_picture, starter_tileset
from gridcade.tilesets.tileset import Tileset


def write_starter_tileset(path: FilePath) -> list[Path]:
    """Write a .tsx and its picture, where neither is yet. Returns the two files."""
    path = Path(path)
    picture_path = sheet_path(path, ".png")
    for each in (path, picture_path):
        if os.path.lexists(each):
            raise FileError(each, "it is there already; choose another name for the tileset")
    tileset = _tsx(starter_tileset(picture_path))
    write_files(
        [OutputFile(picture_path, encode_png(starter_picture())), OutputFile(path, tileset)]
    )
    return [path, picture_path]


def _tsx(tileset: Tileset) -> bytes:
    picture, box, *_ = tileset.tiles[len(tileset.tiles) - 1]
    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=picture.stem)
    sizes = {"tilewidth": box.width, "tileheight": box.height, "tilecount": len(tileset.tiles)}
    root.attrib |= {name: str(n) for name, n in (sizes | {"columns": tileset.columns}).items()}
    _add(root, "image", source=picture.name, width=box.right, height=box.bottom)
    for number, tile in tileset.tiles.items():
        kind = "wall" if tile.solid else "floor"
        element = _add(root, "tile", id=number, type=kind, probability=tile.probability)
        solid = str(tile.solid).lower()
        _add(_add(element, "properties"), "property", name="solid", type="bool", value=solid)
        if tile.has_shape:
            shapes = _add(element, "objectgroup", draworder="index")
            _add(shapes, "object", id=1, x=0, y=0, width=box.width, height=box.height)

    [terrain_set] = tileset.terrain_sets
    wang_sets = _add(root, "wangsets")
    wang_set = _add(wang_sets, "wangset", name=terrain_set.name, type=terrain_set.kind, tile=-1)
    for name, color in terrain_set.terrains:
        _add(wang_set, "wangcolor", name=name, color=f"#{color:06x}", tile=-1, probability=1)
    for number, wang_id in terrain_set.wang_ids.items():
        _add(wang_set, "wangtile", tileid=number, wangid=",".join(map(str, wang_id)))
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
