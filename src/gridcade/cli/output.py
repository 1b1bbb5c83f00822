"""Where levels go: `-o`, `--format`, and the export options of `maze`, `dungeon` and `level`.

@click.command()
@output_options
def maze(seed, count, output):
    output.write_each(seeds(seed, count), lambda seed: generate_maze(seed=seed))
"""

import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gridcade.cli.colored import colored_lines
from gridcade.cli.losses import noting_losses
from gridcade.cli.options import (
    Command,
    Decorator,
    WholeType,
    is_typed,
    lang_option,
    note,
    option_decorator,
    showing_remarks,
    with_options,
)
from gridcade.cli.progress import counting, working
from gridcade.core.errors import GridcadeError
from gridcade.core.text import printable
from gridcade.formats.files import STANDARD_STREAM, check_writable, write_bytes, write_files
from gridcade.formats.level_files import booklet, check_needs_no_tiles, export_level
from gridcade.formats.options import (
    CHOICES,
    MAX_VECTOR_TILES,
    ExportOptions,
    MissingLettersError,
    export_options,
)
from gridcade.formats.registry import LEVEL_FORMATS, extension_of
from gridcade.formats.sheet_options import SHEET_OPTIONS
from gridcade.formats.tile_size import MAX_TILE_SIZE
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

SEED_FIELD = "{seed}"
# What `--format` offers, and its extension. An engine's map needs a tileset beside it, so a name.
FORMATS = {"text": "txt", "json": "json", "csv": "csv", "svg": "svg", "png": "png", "pdf": "pdf"}
BINARY = ("png", "pdf")

Maker = Callable[..., Any]  # From a `seed`, by that name, to its level.


@dataclass(frozen=True)
class Output:
    """The file that `-o` names, or else standard output in the `--format` named."""

    path: str | None
    format: str | None
    options: ExportOptions

    @property
    def extension(self) -> str:
        """Such as `pdf`, whether or not it is one that a level can be written in."""
        if self.path is None:
            return FORMATS[self.format or "text"]
        return Path(self.path).suffix.lower().removeprefix(".")

    @property
    def is_worksheet(self) -> bool:
        return self.extension == "pdf"

    def check_grid(self, grid: str) -> None:
        """Refuse, before a maze on this grid is made, what could not then be written."""
        if grid == "square":
            return
        if self.path is None and self.format is None:
            raise GridcadeError(
                f"a {grid} maze cannot be shown as text; write it with -o maze.pdf, .svg, .png"
                " or .json, or print it with --format"
            )
        self._check()
        check_needs_no_tiles(grid, self.extension, self.options)

    def write(self, level: Level | GridMaze) -> None:
        self._check()
        if self.path is None:
            self._write(level, STANDARD_STREAM)
        else:
            with showing_remarks(), noting_losses(self.path), working():
                self._write(level, self.path)

    def lost_art(self, level: Level | GridMaze) -> list[str]:
        if not isinstance(level, Level) or not (level.art or any(it.art for it in level.rooms)):
            return []
        from gridcade.formats.painter import lost_art

        return lost_art(level, self.extension, self.options)

    def write_all(self, levels: Sequence[Level | GridMaze]) -> None:
        """As one booklet."""
        self._check()
        with working():
            write_bytes(self.path or STANDARD_STREAM, booklet(levels, self.options))

    def write_each(self, seeds: range, make: Maker, make_apart: Maker | None = None) -> None:
        """Make a level from each seed, and write it. `make_apart` is as for `write_pack`."""
        self._check()
        if len(seeds) == 1:
            replace(self, path=self.path and self._name(seeds[0])).write(make(seed=seeds[0]))
        elif self.extension == "floors":
            from gridcade.cli.packs import write_pack

            write_pack(self._name(seeds[0]), self.options, seeds, make, make_apart)
        elif self.is_worksheet:
            from gridcade.formats.worksheets import Workbook

            book = Workbook(map(make, counting(seeds)), len(seeds), self.options)
            with working():
                write_bytes(self._name(seeds[0]), book.pdf())
        else:
            for seed, path in self.files(seeds):
                if path == STANDARD_STREAM and seed != seeds[0] and self.extension != "json":
                    click.echo()
                with showing_remarks() if seed == seeds[0] else nullcontext():
                    self._write(make(seed=seed), path)

    def files(self, seeds: range) -> Iterator[tuple[int, str]]:
        """Each seed with the name of its file, under a progress bar."""
        needs_a_file_each = self.path or self.extension in ("png", "svg")
        if len(seeds) > 1 and needs_a_file_each and SEED_FIELD not in (self.path or ""):
            name = Path(printable(self.path or f"level.{self.extension}"))
            raise click.UsageError(
                f"several levels need {SEED_FIELD} in the -o name, so that each has a file"
                f" of its own: try -o '{name.parent / name.stem}-{SEED_FIELD}{name.suffix}'"
            )
        on_screen = self.path is None and sys.stdout.isatty()  # A bar would run through the levels.
        return ((seed, self._name(seed)) for seed in (seeds if on_screen else counting(seeds)))

    def _name(self, seed: int) -> str:
        return (self.path or STANDARD_STREAM).replace(SEED_FIELD, str(seed))

    def _check(self) -> None:
        """Refuse before any long work is done."""
        if (self.options.story or self.options.book) and not self.is_worksheet:
            raise click.UsageError("--story and --book are for worksheets; add -o FILE.pdf")
        if self.path is not None:
            extension_of(self.path, LEVEL_FORMATS)
            if SEED_FIELD not in self.path:
                check_writable(self.path, "picture" if self.extension == "png" else "level")
        elif self.extension in BINARY and sys.stdout.isatty():
            raise click.UsageError(f"a terminal cannot show that; use -o FILE.{self.extension}")

    def _write(self, level: Level | GridMaze, path: str) -> None:
        if isinstance(level, GridMaze):
            self.check_grid(level.grid)
            write_files(export_level(level, path, self.extension, self.options))
            return
        for_eyes = self.path is None and self.format is None and _shows_color()
        if for_eyes and level.width <= (columns := shutil.get_terminal_size().columns):
            click.echo("\n".join(colored_lines(level, self.options.solution(level), columns)))
            return
        write_files(export_level(level, path, self.extension, self.options))
        if for_eyes:
            note("The level is wider than the terminal; -o level.png shows all of it.")
        if self.extension == "json" and level.walls.size > MAX_VECTOR_TILES:
            note(f"Past {MAX_VECTOR_TILES:,} tiles, JSON leaves out corridors and colliders.")


def _shows_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def _choice_option(flag: str, help: str) -> Decorator:
    """An option with the choices and the default that the library has."""
    name = flag.removeprefix("--").replace("-", "_")
    kind = click.Choice([choice for choice in CHOICES[name] if choice], case_sensitive=False)
    default = getattr(ExportOptions, name)
    return click.option(flag, type=kind, default=default, show_default=True, help=help)


FORMAT_OPTIONS = (
    click.option(
        "--format",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="Print the level in this format.",
    ),
    click.option("--solve", is_flag=True, help="Mark the way from start to exit, by any keys."),
)
FILE_OPTIONS = (
    click.option(
        "-o",
        "--output",
        "path",
        metavar="FILE",
        help="Write a .txt, .json, .csv, .png, .svg, .pdf, .tmx, .tmj, .tscn or .floors file.",
    ),
    _choice_option("--walls", "How a maze is drawn.  [default: blocks; thin in a PDF]"),
    click.option("--distances", is_flag=True, help="Colour a maze by distance from the start."),
    click.option("--show-colliders", is_flag=True, help="Draw the colliders in a picture."),
    click.option(
        "--tile-size",
        type=WholeType(1, MAX_TILE_SIZE),
        metavar=f"1..{MAX_TILE_SIZE}",
        help="Pixels a tile, in a picture or an engine.  [default: 16; less in a large PNG]",
    ),
    click.option(
        "--tileset",
        metavar="FILE",
        help="Paint a map, a scene or a PNG like your example .tmx, or from a .tsx or a .tres.",
    ),
    click.option(
        "--tileset-solid",
        metavar="WHAT",
        help="The example's walls: layers, or tiles by Tiled's ID plus 1.",
    ),
    click.option(
        "--terrain",
        metavar="[SET,]WALL[,FLOOR]",
        help="The tileset's terrains, if they are not called wall and floor.",
    ),
    click.option(
        "--art/--no-art",
        default=None,
        help="Keep the tiles of a Tiled map, or of rooms drawn in Tiled.  [default: art]",
    ),
    _choice_option("--godot", "The version that a .tscn is for. 3 has no tile map or navigation."),
    _choice_option("--collision", "Tiled: a layer of merged rectangles, or shapes on the tiles."),
    *map(option_decorator, SHEET_OPTIONS.values()),
    click.option(
        "--cover/--no-cover",
        default=None,
        help="Begin with a cover.  [default: for a book, or several files]",
    ),
    click.option("--font", metavar="FILE", help="A .ttf, .otf or .ttc font for the title."),
)


def output_options(command: Command) -> Command:
    """Give a command `-o`, `--format`, `--solve` and the export options, as one `output`."""
    return _gathered(command, FILE_OPTIONS[:1] + FORMAT_OPTIONS + FILE_OPTIONS[1:])


def file_options(command: Command) -> Command:
    """The same for a command that prints something else, so has no `--format` or `--solve`."""
    return _gathered(command, FILE_OPTIONS)


def _gathered(command: Command, options: tuple[Decorator, ...]) -> Command:
    @wraps(command)
    def gather(path: str | None, format: str | None = None, **given: Any) -> None:
        if is_typed("path") != is_typed("format"):  # It wins over the other from a blueprint.
            path, format = (path, None) if is_typed("path") else (None, format)
        path = None if path == STANDARD_STREAM else path
        if path is not None and format is not None:
            raise click.UsageError("-o picks the format by its extension; leave out --format")
        export = {f.name: given.pop(f.name) for f in fields(ExportOptions) if f.name in given}
        chosen = {name: value for name, value in export.items() if value is not None}
        try:
            command(output=Output(path, format, export_options(**chosen)), **given)
        except MissingLettersError as error:
            raise GridcadeError(f"{error} with --font FILE") from None

    return with_options(gather, *options, lang_option)
