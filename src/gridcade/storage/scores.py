"""The score store: the best run for each game, set of options and seed, kept in SQLite.

A run is stored in one transaction, so neither a second game nor a kill can lose a score. A store
that cannot be understood is reported and left exactly as it is.
"""

from __future__ import annotations

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from gridcade.core.data_folder import data_folder
from gridcade.core.errors import FileError
from gridcade.formats.files import OutputFile, write_files
from gridcade.games.built_in import GAMES

if TYPE_CHECKING:
    from gridcade.engine.replay import Replay

VERSION = 1
BUSY_SECONDS = 3

# The errors of a store that may be perfectly sound.
_OUT_OF_REACH = tuple(
    f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY")
)

_SCHEMA = """
    CREATE TABLE scores (
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        seed TEXT NOT NULL,  -- Seeds outgrow SQLite's integers.
        score INTEGER NOT NULL,
        status TEXT NOT NULL,
        ticks INTEGER NOT NULL,
        date TEXT NOT NULL,
        ghost BLOB,  -- The replay, for games that race.
        PRIMARY KEY (game, options, seed)
    )
"""
_KEEP_THE_BETTER = """
    INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (game, options, seed) DO UPDATE SET
        score = excluded.score, status = excluded.status, ticks = excluded.ticks,
        date = excluded.date, ghost = excluded.ghost
    WHERE excluded.score > score
"""


class Score(NamedTuple):
    game: str
    options: str
    score: int
    seed: int
    status: str
    date: str


def daily_seed() -> int:
    """Today's date in UTC, such as 20260131."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


class ScoreStore:
    """It lives in `folder`: by default `GRIDCADE_HOME`, or the platform's folder for data."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.replays = self.folder / "replays"
        self.kept = self.folder / "kept"
        self._path = self.folder / "scores.sqlite"

    def best_scores(self, game: str | None = None) -> list[Score]:
        """The best for each set of options."""
        sql = (
            "SELECT game, options, max(score), seed, status, date FROM scores"
            " WHERE game = coalesce(?, game) GROUP BY game, options ORDER BY game, options"
        )
        with self._blaming_the_store():
            return [_score(row) for row in self._query(sql, game)]

    def best_score(self, game: str, options: str) -> int | None:
        bests = self.best_scores(game)
        return next((best.score for best in bests if best.options == options), None)

    def ghost(self, game: str, options: str, seed: int) -> bytes | None:
        sql = "SELECT CAST(ghost AS BLOB) FROM scores WHERE game = ? AND options = ? AND seed = ?"
        with self._blaming_the_store():
            return next((ghost for (ghost,) in self._query(sql, game, options, str(seed))), None)

    def last_replay_path(self, game: str) -> Path:
        return self._replay_path(game, "last")

    def best_replay_path(self, game: str, options: str) -> Path:
        which = f"best-{zlib.crc32(options.encode()):08x}" if options else "best"
        return self._replay_path(game, which)

    def replay_paths(self) -> list[Path]:
        """The latest comes first."""
        with suppress(OSError):
            return sorted(self.replays.glob("*.replay"), key=lambda path: -path.stat().st_mtime)
        return []

    def kept_paths(self) -> list[tuple[str, Path]]:
        """Each kept run's game and file, which is named for when it was left. The latest first."""
        with suppress(OSError):
            found = [(game, path) for game in GAMES for path in self.kept.glob(f"{game}-*.json")]
            return sorted(found, key=lambda run: run[1].stem.removeprefix(run[0]), reverse=True)
        return []

    def keep(self, replay: Replay, *, counts: bool, races: bool, won: bool = False) -> None:
        """Keep a run as the last and, if it `counts`, as a score. A `won` run may be unfinished."""
        from gridcade.storage.replays import encode_replay  # Listing scores needs no NumPy.

        game, options, data = replay.game, replay.options, encode_replay(replay)
        try:
            self.replays.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(self.folder, f"cannot keep scores here: {error.strerror}") from None
        write_files([OutputFile(self.last_replay_path(game), data, "replay")], back_up=False)
        if not counts:
            return
        with self._blaming_the_store(), self._connect() as store:
            store.execute("BEGIN IMMEDIATE")
            if store.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it fails SQLite's own check")
            if not self._has_schema(store):
                store.execute(_SCHEMA)
                store.execute(f"PRAGMA user_version = {VERSION}")
            sql = "SELECT 1 FROM scores WHERE game = ? AND options = ? AND score >= ?"
            is_best = not store.execute(sql, (game, options, int(replay.score))).fetchone()
            status = "won" if won else replay.status
            run = str(replay.setup.seed), int(replay.score), status, replay.ticks
            today = f"{datetime.now(UTC):%Y-%m-%d}"
            store.execute(_KEEP_THE_BETTER, (game, options, *run, today, data if races else None))
            if is_best:  # Under the lock, so that the best one is left.
                best = OutputFile(self.best_replay_path(game, options), data, "replay")
                write_files([best], back_up=False)
            store.execute("COMMIT")

    def _replay_path(self, game: str, which: str) -> Path:
        name = re.sub(r"\W+", "-", game)
        return self.replays / f"{name}-{which}.replay"

    def _query(self, sql: str, *values: object) -> list[Any]:
        if not os.path.exists(self._path):  # noqa: PTH110 - Path.exists raises if it may not look.
            return []
        with self._connect() as store:
            store.execute("BEGIN")
            return store.execute(sql, values).fetchall() if self._has_schema(store) else []

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None))

    @contextmanager
    def _blaming_the_store(self) -> Iterator[None]:
        """Damage can also show as text that is none, or as a size that no memory holds."""
        try:
            yield
        except (sqlite3.Error, ValueError, OverflowError, MemoryError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH):
                raise FileError(self._path, f"cannot keep scores: {error}") from None
            problem = f"the score store is damaged ({error}); move it away to start a new one"
            raise FileError(self._path, problem) from None

    def _has_schema(self, store: sqlite3.Connection) -> bool:
        (version,) = store.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise FileError(self._path, "these scores are from a newer gridcade; upgrade it")
        if version < 1 and store.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it holds other data")
        return bool(version == VERSION)


def _score(row: Any) -> Score:
    """SQLite hands over whatever a damaged row holds, of any type."""
    if [type(value) for value in row] != [str, str, int, str, str, str]:
        raise sqlite3.DatabaseError("a row is garbled")
    game, options, score, seed, status, date = row
    return Score(game, options, score, int(seed), status, date)
