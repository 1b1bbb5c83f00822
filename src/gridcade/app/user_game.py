"""A definition for a game that a user wrote: a Python file that makes one GameSpec."""

import traceback
from collections.abc import Sequence
from functools import partial
from glob import glob
from pathlib import Path
from typing import Any

from gridcade.app.conformance import try_out, usual_setup
from gridcade.app.game_file import is_installed, read_game
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.options import Option, Options
from gridcade.engine.game import GameSpec, Setup
from gridcade.formats.decoding import decode
from gridcade.formats.files import read_bytes, record_input, recorded_inputs
from gridcade.formats.hints import MAP, SOLID, Hints
from gridcade.formats.level_files import load_tile_level
from gridcade.formats.text.game_level import WALL, read_drawn_level
from gridcade.games.built_in import GAMES
from gridcade.games.definition import GameDefinition
from gridcade.storage.replays import check_storable

OWN_OPTIONS = (
    Option(name="level", kind="file", help="A level file, which the game gets as setup.level."),
    SOLID,
    MAP,
)
DRAWINGS = ("", ".txt", ".xsb", ".sok")
OUR_FOLDER = Path(__file__).parents[1]


def user_game(path: str) -> GameDefinition:
    spec, docstring = read_game(path)
    if spec.name in GAMES:
        raise FileError(path, f"{spec.name!r} names a built-in game; choose another name")
    check_storable(spec.tuning)
    return GameDefinition(
        spec=spec,
        title=spec.name,
        blurb=docstring.strip().partition("\n")[0],
        prepare=partial(_prepare, spec),
        options=OWN_OPTIONS,
        watched=partial(_watched, Path(path).absolute().parent, spec.files or ()),
        reloaded=partial(_reloaded, path),
    )


def _prepare(spec: GameSpec[Any], seed: int, options: Options) -> Setup:
    if not (path := options.get("level")):
        return usual_setup(spec, seed)
    if (spec.markers or spec.level) and Path(path).suffix.lower() in DRAWINGS:
        Hints(map=options["map"]).refuse_map(path)
        text = decode(read_bytes(path, "level"), path)
        level = read_drawn_level(text, spec.markers, path, options["solid"] or WALL)
    else:
        level = load_tile_level(options["level"], solid=options["solid"], map=options["map"])
    return Setup(seed=seed, tuning=spec.tuning, level=level)


def _watched(folder: Path, patterns: Sequence[str], options: Options) -> list[Path]:
    names = (name for each in patterns for name in glob(each, root_dir=folder, recursive=True))  # noqa: PTH207
    loaded = (path for path, kind in recorded_inputs().items() if kind != "replay")
    return [*loaded, *(folder / name for name in names)]


def _reloaded(path: str, seed: int, options: Options) -> GameDefinition:
    """Whatever is wrong with what was saved becomes a message, so the last good game can go on."""
    try:
        definition = user_game(path)
        try_out(definition.spec, definition.prepare(seed, options))
    except FileError as error:  # A whole path would crowd the cause off the screen.
        raise FileError(Path(error.path).name, error.problem, error.line) from None
    except (Exception, SystemExit) as error:
        raise _at_their_line(error, path) from None
    return definition


def _at_their_line(error: BaseException, path: str) -> FileError:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    problem = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
        problem = error.msg
    if not isinstance(error, GridcadeError):
        problem = f"{type(error).__name__}: {problem}"
    game = Path(path).absolute()
    theirs = [(file, line) for file, line in places if _is_theirs(Path(file), game.parent)]
    file, line = theirs[-1] if theirs else (path, None)
    record_input(file, "game")  # A module that failed to import has to be watched as well.
    return FileError(Path(file).name, problem, line)


def _is_theirs(file: Path, folder: Path) -> bool:
    ours = file.is_relative_to(OUR_FOLDER) or is_installed(str(file))
    return not ours and (file.is_relative_to(folder) or file in recorded_inputs())
