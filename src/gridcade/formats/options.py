"""What a user can ask of a level's file. Every writer is `write_x(level, path, options)`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, clamp
from gridcade.core.language import Phrase, languages
from gridcade.formats.files import FilePath
from gridcade.formats.sheet_options import MOST_ANSWERS_PER_PAGE, SHEET_OPTIONS, STORIES, paper_size
from gridcade.formats.tile_size import TILE_SIZE, checked_tile_size
from gridcade.levels.level import MAX_SIDE, Level

if TYPE_CHECKING:
    from gridcade.levels.grids.cells import Cell
    from gridcade.levels.grids.maze import GridMaze

CHOICES: dict[str, tuple[object, ...]] = {
    "collision": ("merged", "tiles"),
    "godot": (3, 4),
    "walls": ("blocks", "thin", "outline", None),
    "per_page": tuple(SHEET_OPTIONS["per_page"].choices),
    "story": (*STORIES, None),
    "lang": (*languages(), None),
}
TITLE = Phrase("Find the way through")
MAX_PRINTED_LEVELS = 10_000  # In one PDF.
COMFORTABLE_SIDE = 4096  # Pixels. Image viewers struggle with pictures much larger.
MAX_VECTOR_TILES = 10_000_000  # Past this, a rectangle for each wall would take gigabytes.


class MissingLettersError(GridcadeError):
    """The title needs another font."""


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    """The keywords of `save_level`. A format ignores those that mean nothing to it."""

    solve: bool = False
    diagonal: bool = False
    # Pictures and engines
    tile_size: int = TILE_SIZE
    collision: str = "merged"
    show_colliders: bool = False
    walls: str | None = None  # Blocks in a picture and thin on a worksheet, unless given.
    distances: bool = False
    # Worksheets
    paper: str = "a4"
    per_page: int = 1
    title: str = TITLE
    font: FilePath | None = None
    story: str | None = None
    # The user's own art, and Godot's version
    tileset: FilePath | None = None
    tileset_solid: str | None = None  # What is wall, if the tileset is an example map.
    terrain: str | None = None  # WALL or WALL,FLOOR
    art: bool = True  # That of a Tiled map, or of rooms that are drawn in Tiled.
    godot: int = 4
    # Booklets
    answers_per_page: int | None = None  # As `per_page`, unless given. It asks for the answers.
    cover: bool | None = None
    book: bool = False
    # The words of a worksheet or a dungeon's map. They are English, unless given.
    lang: str | None = None
    _way: Sequence[Any] | None = None  # Tiles or cells to mark in place of the usual answer.
    # The tileset once it has been read, so that many levels do not each read it again.
    _styles: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile_size", checked_tile_size(self.tile_size))
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                listed = ", ".join(map(repr, choices))
                raise GridcadeError(f"{name} is one of {listed}, not {value!r}")
        paper_size(self.paper)
        if self.answers_per_page not in (None, *range(1, MOST_ANSWERS_PER_PAGE + 1)):
            problem = f"answers_per_page is from 1 to {MOST_ANSWERS_PER_PAGE}"
            raise GridcadeError(f"{problem}, not {self.answers_per_page!r}")
        if not isinstance(self.terrain, str | None):
            raise GridcadeError(f"terrain is text, such as 'brick,sand', not {self.terrain!r}")
        if self.terrain is not None and self.tileset is None:
            raise GridcadeError("a terrain is part of a tileset; name the tileset too")

    @property
    def tile_size_is_chosen(self) -> bool:
        return not isinstance(self, _FittingOptions)

    def marking(self, way: Sequence[Any]) -> "ExportOptions":
        """With this way as the solution, such as the one that a solver found."""
        return replace(self, solve=True, _way=way)

    def solution_cells(self, maze: "GridMaze") -> "Sequence[Cell] | None":
        return self._way or maze.solution()

    def solution(self, level: Level) -> tuple[Pos, ...]:
        """The way to mark, both ends included. It is empty unless it was asked for."""
        if not self.solve:
            return ()
        from gridcade.levels.pathfinding.walkthrough import LOCKED_OUT, is_locked_out, walkthrough

        way = self._way or walkthrough(level, diagonal=self.diagonal)
        if way is None:
            problem = "there is no way from the start to an exit, so no solution to show"
            raise GridcadeError(f"{problem}; {LOCKED_OUT}" if is_locked_out(level) else problem)
        return tuple(way)

    def picture_tile(self, side: int) -> int:
        """Pixels a tile, in a picture with so many tiles along its longer side."""
        if side * self.tile_size > MAX_SIDE:
            raise GridcadeError(
                f"a picture is at most {MAX_SIDE:,} pixels a side;"
                f" for this level, use a tile size of {MAX_SIDE // side} or less"
            )
        return self.tile_size


class _FittingOptions(ExportOptions):
    """Options in which no tile size was chosen, so that a large level's picture may shrink."""

    def picture_tile(self, side: int) -> int:
        return clamp(COMFORTABLE_SIDE // side, 1, self.tile_size)


def export_options(**given: Any) -> ExportOptions:
    return ExportOptions(**given) if "tile_size" in given else _FittingOptions(**given)
