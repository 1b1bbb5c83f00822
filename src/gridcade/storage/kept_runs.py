"""Runs that were left before their end, each in a file beside the scores until it is ended.

A kept run is its replay so far, and the options with which to play another after it. A new run
never takes the place of a long one.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.options import Options
from gridcade.engine.replay import Replay
from gridcade.formats.files import read_bytes, write_bytes
from gridcade.games.definition import GameDefinition
from gridcade.storage.replays import decode_replay, encode_replay
from gridcade.storage.scores import ScoreStore

LONG_RUN_MS = 10_000  # From here on, a run is worth a question, and no other replaces it.
VERSION = 1
KIND = "kept run"

_TYPES: dict[str, Any] = {  # By the kind of option. Any other is text.
    "flag": bool,
    "count": int,
    "choice": str | int,
    "size": tuple[int, int],
    "position": Pos,
    "files": tuple[str, ...],
}


class _Header(msgspec.Struct):
    format: Literal["gridcade-kept-run"]
    version: int


class _Record(_Header):
    options: dict[str, Any]
    races: bool
    replay: bytes
    rival: bytes | None
    first_seed: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{0,4300}\Z")] = ""


class KeptRun(NamedTuple):
    replay: Replay
    options: Options
    races: bool  # Whether its game has a racer, for a ghost to join.
    rival: Replay | None  # The replay that it races, if that is not the player's own best.
    first_seed: int | None = None  # Where play began, perhaps some runs ago. Old files lack it.

    @property
    def ms(self) -> int:
        return self.replay.ticks * self.replay.tick_ms


class KeptRunFile(NamedTuple):
    path: Path
    run: KeptRun
    passed_over: bool  # Whether there is a later one that does not read.


class KeptRuns:
    """One game's kept runs."""

    def __init__(self, definition: GameDefinition, scores: ScoreStore) -> None:
        self._definition, self._scores = definition, scores
        self._folder = scores.kept

    def paths(self) -> list[Path]:
        """The latest comes first."""
        name = self._definition.spec.name
        return [path for game, path in self._scores.kept_paths() if game == name]

    def load(self, path: Path) -> KeptRun:
        data, spec = read_bytes(path, KIND), self._definition.spec
        try:
            if msgspec.json.decode(data, type=_Header).version > VERSION:
                raise FileError(path, "this kept run is from a newer gridcade; upgrade it")
            record = msgspec.json.decode(data, type=_Record)
            replay = decode_replay(record.replay, lambda name: spec)
            rival = decode_replay(record.rival, lambda name: spec) if record.rival else None
            options = options_from_json(self._definition, record.options)
            first_seed = int(record.first_seed) if record.first_seed else None
            return KeptRun(replay, options, record.races, rival, first_seed)
        except FileError:
            raise
        except (GridcadeError, msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            problem = f"this kept run no longer reads ({error}); delete it"
            raise FileError(path, problem) from None

    def latest(self, suits: Callable[[KeptRun], bool] = lambda run: True) -> KeptRunFile | None:
        """One that does not read is passed over, and is an error only if no other will do."""
        unread: FileError | None = None
        for path in self.paths():
            try:
                run = self.load(path)
            except FileError as error:
                unread = unread or error
            else:
                if suits(run):
                    return KeptRunFile(path, run, passed_over=unread is not None)
        if unread:
            raise unread
        return None

    def keep(self, run: KeptRun, *, instead_of: Path | None = None) -> Path:
        record = _Record(
            format="gridcade-kept-run",
            version=VERSION,
            options=self._options_to_keep(run.options),
            races=run.races,
            replay=encode_replay(run.replay),
            rival=encode_replay(run.rival) if run.rival else None,
            first_seed="" if run.first_seed is None else str(run.first_seed),
        )
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(self._folder, f"cannot keep a run here: {error.strerror}") from None
        earlier = [path for path in self.paths() if path != instead_of]
        path = self._folder / f"{self._definition.spec.name}-{time.time_ns():020}.json"
        write_bytes(path, msgspec.json.encode(record), KIND)
        if instead_of:
            self.forget(instead_of)
        for before in earlier[:1]:  # Any short one before that went when that one came.
            with suppress(FileError):
                if self.load(before).ms < LONG_RUN_MS:
                    self.forget(before)
        return path

    @staticmethod
    def forget(path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(path, f"cannot delete it: {error.strerror}") from None

    def _options_to_keep(self, options: Options) -> dict[str, Any]:
        kept = {}
        for option in self._definition.options:
            value = options[option.name]
            if value != option.default:
                if option.kind == "file":
                    value = _from_anywhere(value)
                elif option.kind == "files":
                    value = [*map(_from_anywhere, value)]
                kept[option.name] = value
        return kept


def options_from_json(definition: GameDefinition, stored: dict[str, Any]) -> dict[str, Any]:
    """A value for every option, from those that were stored as not being the usual ones."""
    options = definition.defaults
    for option in definition.options:
        if option.name in stored:
            value = msgspec.convert(stored[option.name], _TYPES.get(option.kind, str))
            if option.kind == "choice" and value not in option.choices:
                raise GridcadeError(f"there is no --{option.name} {value}")
            options[option.name] = value
    return options


def _from_anywhere(name: str) -> str:
    """A file's whole path, for the run may go on in another folder. A bundled name stays."""
    return str(Path(name).absolute()) if Path(name).is_file() else name
