"""A cabinet for a game that a user wrote: a Python file that makes one GameSpec."""

import sys
from pathlib import Path
from types import ModuleType

from gridcade.app.cabinets import GAMES
from gridcade.app.cabinets.cabinet import Cabinet
from gridcade.core.errors import FileError
from gridcade.engine.game import GameSpec, Setup
from gridcade.formats.files import read_bytes, record_input
from gridcade.formats.tunings import check_storable


def user_game(path: str) -> Cabinet:
    """Run the file, as `python` would, and take its game."""
    source = read_bytes(path, "game")
    module = ModuleType("gridcade_game")
    module.__file__ = str(Path(path).absolute())
    sys.modules[module.__name__] = module  # Dataclasses look their module up by name.
    sys.path.insert(0, str(Path(module.__file__).parent))
    known = set(sys.modules)
    exec(compile(source, module.__file__, "exec"), vars(module))
    for name in sys.modules.keys() - known:  # What it imports is part of the game.
        if imported := getattr(sys.modules[name], "__file__", None):
            record_input(imported, "game")

    specs = [value for value in vars(module).values() if isinstance(value, GameSpec)]
    if len({id(spec) for spec in specs}) != 1:
        problem = f"it must make one GameSpec, not {len(specs)}; `gridcade new` shows how"
        raise FileError(path, problem)
    spec = specs[0]
    if spec.name in GAMES:
        raise FileError(path, f"{spec.name!r} names a built-in game; choose another name")
    check_storable(spec.tuning)
    return Cabinet(
        spec=spec,
        title=spec.name,
        blurb=(module.__doc__ or "").strip().partition("\n")[0],
        prepare=lambda seed, options: Setup(seed=seed, tuning=spec.tuning),
    )
