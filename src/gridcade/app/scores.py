"""The score store: the best run for each game, set of options and seed, kept in SQLite.

A run is stored in one transaction, so neither a second game nor a kill can lose a score. A store
that cannot be understood is reported and left exactly as it is.
"""

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from gridcade.core.errors import FileError
from gridcade.engine.replay import Replay
from gridcade.formats.files import write_bytes
from gridcade.formats.replays import encode_replay

VERSION = 1
BUSY_SECONDS = 3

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


def home() -> Path:
    return Path(os.environ.get("GRIDCADE_HOME") or user_data_path("gridcade", appauthor=False))


def daily_seed() -> int:
    """Today's date in UTC, such as 20260131."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


def best_scores(game: str | None = None) -> list[Score]:
    """The best for each set of options."""
    rows = _query(
        "SELECT game, options, max(score), seed, status, date FROM scores"
        " WHERE game = coalesce(?, game) GROUP BY game, options ORDER BY game, options",
        game,
    )
    return [
        Score(name, options, score, int(seed), *rest) for name, options, score, seed, *rest in rows
    ]


def best_score(game: str, options: str) -> int | None:
    return next((best.score for best in best_scores(game) if best.options == options), None)


def stored_ghost(game: str, options: str, seed: int) -> bytes | None:
    sql = "SELECT ghost FROM scores WHERE game = ? AND options = ? AND seed = ?"
    return next((ghost for (ghost,) in _query(sql, game, options, str(seed))), None)


def last_replay_path(game: str) -> Path:
    return _replay_path(game, "last")


def best_replay_path(game: str, options: str) -> Path:
    return _replay_path(game, f"best-{zlib.crc32(options.encode()):08x}" if options else "best")


def keep(replay: Replay, *, counts: bool, races: bool) -> None:
    """Keep a run as the last one and, if it `counts`, as a score."""
    game, options, data = replay.game, replay.options, encode_replay(replay)
    try:
        last_replay_path(game).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(home(), f"cannot keep scores here: {error.strerror}") from None
    write_bytes(last_replay_path(game), data, "replay")
    if not counts:
        return
    with _store() as store:
        store.execute("BEGIN IMMEDIATE")
        if not _has_schema(store):
            store.execute(_SCHEMA)
            store.execute(f"PRAGMA user_version = {VERSION}")
        sql = "SELECT max(score) FROM scores WHERE game = ? AND options = ?"
        (best,) = store.execute(sql, (game, options)).fetchone()
        run = str(replay.setup.seed), int(replay.score), replay.status, replay.ticks
        today = f"{datetime.now(UTC):%Y-%m-%d}"
        store.execute(_KEEP_THE_BETTER, (game, options, *run, today, data if races else None))
        if best is None or replay.score > best:  # Under the lock, so that the best one is left.
            write_bytes(best_replay_path(game, options), data, "replay")
        store.execute("COMMIT")


def _replay_path(game: str, which: str) -> Path:
    name = re.sub(r"\W+", "-", game)
    return home() / "replays" / f"{name}-{which}.replay"


def _store_path() -> Path:
    return home() / "scores.sqlite"


def _query(sql: str, *values: object) -> list[Any]:
    if not os.path.exists(_store_path()):  # noqa: PTH110 - Path.exists raises if it may not look.
        return []
    with _store() as store:
        store.execute("BEGIN")
        return store.execute(sql, values).fetchall() if _has_schema(store) else []


@contextmanager
def _store() -> Iterator[sqlite3.Connection]:
    try:
        store = sqlite3.connect(_store_path(), timeout=BUSY_SECONDS, isolation_level=None)
        with closing(store):
            yield store
    except sqlite3.OperationalError as error:
        raise FileError(_store_path(), f"cannot keep scores: {error}") from None
    except (sqlite3.Error, OverflowError) as error:
        problem = f"the score store is damaged ({error}); move it away to start a new one"
        raise FileError(_store_path(), problem) from None


def _has_schema(store: sqlite3.Connection) -> bool:
    (version,) = store.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise FileError(_store_path(), "these scores are from a newer gridcade; upgrade it")
    if version < 1 and store.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it holds other data")
    return bool(version == VERSION)
