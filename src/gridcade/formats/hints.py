"""What a user tells the reader of a level, and what the reader tells the user."""

import logging
from dataclasses import dataclass

from gridcade.core.errors import FileError
from gridcade.core.options import Option
from gridcade.formats.files import FilePath

SOLID = Option(
    name="solid",
    kind="text",
    metavar="WHAT",
    help="What is wall: characters or values, dark or light in a picture, or a map's layer.",
    needs="level",
)
MAP = Option(
    name="map",
    kind="text",
    metavar="NAME",
    help="Which level, in a file of several.",
    needs="level",
)
PATH = Option(
    name="path",
    kind="text",
    metavar="NAME",
    help="Which path, in a drawing of several.",
    needs="pattern",
)


@dataclass(frozen=True, kw_only=True)
class Hints:
    solid: str | None = None  # What is wall: characters, `dark` or `light`, or a map's layers.
    map: str | None = None  # Which one, in a file of several.

    def refuse_map(self, path: FilePath) -> None:
        if self.map is not None:
            raise FileError(path, "this kind of file has no maps to choose from; leave out --map")

    def refuse_solid(self, path: FilePath, kind: str) -> None:
        if self.solid:
            raise FileError(path, f"{kind} says itself what is wall; leave out --solid")


def remark(path: FilePath, message: str) -> None:
    """Say how a file was understood. Commands show it on standard error; a program may log it."""
    logging.getLogger("gridcade").info("%s", FileError(path, message))
