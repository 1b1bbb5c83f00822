"""Stages for the shooter: from a TOML file, bundled, or made on the spot."""

import os
from contextlib import suppress
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.formats.files import FilePath
from gridcade.formats.stages.reader import LoadedStage, StageReader

_BUNDLED = Path(__file__).parent / "bundled"

# Each in the order of play.
CLASSIC_STAGES = {name: _BUNDLED / f"{name}.toml" for name in ("orbit", "nebula", "furnace")}
ARCADE_STAGES = {
    name: _BUNDLED / "arcade" / f"{name}.toml" for name in ("daybreak", "undertow", "crucible")
}
BUNDLED_STAGES = CLASSIC_STAGES | ARCADE_STAGES


def find_stage(name: FilePath) -> Path:
    """The file that `name` means: a user's own, or failing that a bundled stage."""
    if os.path.isfile(name):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return Path(name)
    return BUNDLED_STAGES.get(str(name).lower(), Path(name))


def load_stage(name: FilePath) -> LoadedStage:
    reader = StageReader(find_stage(name))
    return LoadedStage(reader.stage(), reader.patterns, reader.scripts)


def stage_files(name: FilePath) -> list[Path]:
    """A stage's file and those that it names, as far as the first fault in any of them."""
    reader = StageReader(find_stage(name))
    with suppress(GridcadeError):
        reader.stage()
    return list(dict.fromkeys(reader.files))
