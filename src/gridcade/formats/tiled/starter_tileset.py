"""The starter tileset as a .tsx and its picture, for a user to paint over."""

import os
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath, OutputFile, write_files
from gridcade.formats.tiled.document import to_tmx
from gridcade.formats.tiled.tileset_element import tileset_element
from gridcade.tilesets.sheets import encode_rgba, sheet_path
from gridcade.tilesets.starter import starter_picture, starter_tileset


def write_starter_tileset(path: FilePath) -> list[Path]:
    """Write a .tsx and its picture, where neither is yet. Returns the two files."""
    path = Path(path)
    picture_path = sheet_path(path, ".png")
    for each in (path, picture_path):
        if os.path.lexists(each):
            raise FileError(each, "it is there already; choose another name for the tileset")
    picture = starter_picture()
    sizes = {picture_path: (picture.shape[1], len(picture))}
    element = tileset_element(starter_tileset(picture_path), path, sizes)
    tsx = to_tmx({"version": "1.8", "tiledversion": "1.8.2", **element}, "tileset")
    write_files([OutputFile(picture_path, encode_rgba(picture)), OutputFile(path, tsx)])
    return [path, picture_path]
