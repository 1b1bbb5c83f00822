"""Stages for the shooter: from a TOML file, bundled, or made on the spot."""

from contextlib import suppress
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.formats.bundled import CONTENT, file_to_load, own_or_bundled
from gridcade.formats.files import FilePath
from gridcade.games.shooter.stage_files.reader import LoadedStage, StageReader

_BUNDLED = CONTENT / "stages"

# Each in the order of play.
CLASSIC_STAGES = {name: _BUNDLED / f"{name}.toml" for name in ("orbit", "nebula", "furnace")}
ARCADE_STAGES = {
    name: _BUNDLED / "arcade" / f"{name}.toml" for name in ("daybreak", "undertow", "crucible")
}
BUNDLED_STAGES = CLASSIC_STAGES | ARCADE_STAGES


def load_stage(name: FilePath) -> LoadedStage:
    reader = StageReader(file_to_load(name, BUNDLED_STAGES, "stages"))
    return LoadedStage(reader.stage(), reader.patterns, reader.scripts)


def stage_files(name: FilePath) -> list[Path]:
    """A stage's file and those that it names, as far as the first fault in any of them."""
    reader = StageReader(own_or_bundled(name, BUNDLED_STAGES))
    with suppress(GridcadeError):
        reader.stage()
    return list(dict.fromkeys(reader.files))
