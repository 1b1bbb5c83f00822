"""Running a user's Python file to get its game, at first and again whenever it is saved."""

import sys
from contextlib import suppress
from contextvars import ContextVar
from importlib import invalidate_caches
from importlib.util import cache_from_source
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from gridcade.core.errors import FileError, GridcadeError
from gridcade.engine.game import GameSpec
from gridcade.formats.files import read_bytes, record_input, recorded_inputs

MODULE, PROGRAM = "gridcade_game", "__main__"
NOT_THEIRS = {"gridcade", MODULE, PROGRAM, *sys.stdlib_module_names}

_reading = ContextVar("reading", default=False)


class _Handover(BaseException):
    """Stops the file at its `kit.run`, past any `except Exception` of its own."""


def hand_over(spec: GameSpec[Any], caller: FrameType) -> str | None:
    """What `kit.run` does. If nobody else will play the game, this gives the file to play."""
    name = caller.f_globals.get("__name__")
    if caller.f_code.co_name == "<module>" and name not in (MODULE, PROGRAM):
        return None  # It is only being imported.
    if _reading.get():
        raise _Handover(spec)
    if program := _program():
        return program
    raise GridcadeError("kit.run plays a game from its file; save it, and run: python mine.py")


def read_game(path: str) -> tuple[GameSpec[Any], str]:
    """Run the file, as `python` would, and give its game and its docstring."""
    source = read_bytes(path, "game")
    file = Path(path).absolute()
    module = ModuleType(MODULE)
    module.__file__ = str(file)
    if file == Path(_program() or "").absolute():  # Its `kit.run` may be under a guard.
        module.__name__, module.__package__ = PROGRAM, sys.modules[PROGRAM].__package__
    sys.modules[module.__name__] = module  # Dataclasses look their module up by name.
    if sys.path[:1] != [str(file.parent)]:
        sys.path.insert(0, str(file.parent))
    _forget_modules(file.parent)
    known, reading = set(sys.modules), _reading.set(True)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
        specs = [value for value in vars(module).values() if isinstance(value, GameSpec)]
    except _Handover as handover:
        specs = list(handover.args)
    finally:
        _reading.reset(reading)
        for name, imported in users_modules().items():  # What it imports is part of the game.
            if name not in known:
                record_input(imported, "game")
    if len({id(spec) for spec in specs}) != 1:
        problem = f"it must make one GameSpec, not {len(specs)}; `gridcade new` shows how"
        raise FileError(path, problem)
    return specs[0], module.__doc__ or ""


def users_modules() -> dict[str, Path]:
    """The file of each imported module that is neither ours, Python's nor an installed one."""
    return {
        name: Path(file).absolute()
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] not in NOT_THEIRS
        and (file := getattr(module, "__dict__", {}).get("__file__"))  # Wakes no lazy module.
        and not is_installed(file)
    }


def is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def _program() -> str | None:
    return getattr(sys.modules[PROGRAM], "__file__", None)


def _forget_modules(folder: Path) -> None:
    """So that the game imports its own modules afresh."""
    invalidate_caches()
    read = recorded_inputs()
    for name, file in users_modules().items():
        top = name.partition(".")[0]
        if file in read or file == folder / f"{top}.py" or file.is_relative_to(folder / top):
            del sys.modules[name]
            with suppress(OSError):  # Python's cache misses a second save within one second.
                Path(cache_from_source(str(file))).unlink()
