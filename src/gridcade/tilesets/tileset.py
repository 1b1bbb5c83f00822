"""A tileset as painting needs it, whatever file it came from."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gridcade.core.geometry import Rect

NO_TILE = -1


class Tile(NamedTuple):
    picture: Path
    box: Rect  # The part of the picture that it takes.
    probability: float = 1
    solid: bool | None = None  # None where the tileset does not say.
    has_shape: bool = False  # For collision.


class Terrain(NamedTuple):
    name: str
    color: int


class TerrainSet(NamedTuple):
    name: str
    kind: str  # "mixed", "edge" or "corner"
    terrains: list[Terrain]
    wang_ids: dict[int, tuple[int, ...]]  # By tile. Terrains count from 1, and 0 is none.


@dataclass(frozen=True)
class Tileset:
    path: Path
    tiles: dict[int, Tile]  # By id. A collection of pictures may have gaps in them.
    terrain_sets: list[TerrainSet]
    columns: int  # Of its one picture. It is 0 if each tile has a picture of its own.
    spacing: int = 0
    flips: tuple[int, ...] = (0,)  # Those that it allows, none at all being the first.
    prefers_unflipped: bool = False
    transparent_color: int | None = None

    def size_of(self, tile: int) -> tuple[int, int]:
        box = self.tiles[tile].box
        return box.width, box.height
