import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from support.programs import gridcade
from support.screens import opened, tap

from gridcade.app.launcher import Launcher
from gridcade.core.errors import FileError
from gridcade.engine.game import Setup, Status
from gridcade.engine.replay import Replay
from gridcade.storage.replays import encode_replay
from gridcade.storage.scores import ScoreStore, daily_seed

RUN = Replay(
    game="maze",
    tick_ms=33,
    setup=Setup(seed=2**70),
    inputs=(),
    checksums=(0,),
    status=Status.WON,
    score=50,
)

WRITER = """
import sys
from gridcade.storage.scores import ScoreStore
from gridcade.engine.game import Setup, Status
from gridcade.engine.replay import Replay
for n in range(int(sys.argv[2])):
    run = Replay(game=sys.argv[1], options=str(n), tick_ms=33, setup=Setup(seed=1), inputs=(),
                 checksums=(0,), status=Status.WON, score=n)
    ScoreStore().keep(run, counts=True, races=True)
    print(n, flush=True)
"""


def keep(**changes):
    ScoreStore().keep(replace(RUN, **changes), counts=True, races=False)


def writer(game, runs):
    return subprocess.Popen([sys.executable, "-c", WRITER, game, str(runs)], stdout=subprocess.PIPE)


def test_the_best_is_kept_for_each_game_and_options():
    keep(score=70)
    keep(score=60)
    keep(score=5, options="--fog")
    keep(score=9, game="runner")
    rows = [json.loads(line) for line in gridcade("scores", "maze", "--json").stdout.splitlines()]
    assert [(row["options"], row["score"], row["seed"]) for row in rows] == [
        ("", 70, 2**70),
        ("--fog", 5, 2**70),
    ]


def test_the_last_and_the_best_replays_are_kept():
    keep(score=70)
    keep(score=60)
    assert ScoreStore().best_replay_path("maze", "").read_bytes() == encode_replay(
        replace(RUN, score=70)
    )
    assert ScoreStore().last_replay_path("maze").read_bytes() == encode_replay(
        replace(RUN, score=60)
    )


def test_two_games_at_once_lose_nothing():
    with writer("one", 30) as one, writer("two", 30) as two:
        assert one.wait() == two.wait() == 0
    assert len(ScoreStore().best_scores()) == 60


def test_a_kill_during_writing_loses_nothing_that_was_kept():
    with writer("one", 10**6) as game:
        for _ in range(10):
            game.stdout.readline()
        game.kill()
        kept = 10 + len(game.stdout.read().split())
    assert {best.score for best in ScoreStore().best_scores()} >= set(range(kept))


@pytest.mark.parametrize(
    ("sql", "message"), [("PRAGMA user_version = 2", "newer"), ("CREATE TABLE x (y)", "other data")]
)
def test_a_store_that_is_not_ours_to_change_is_left_untouched(home, sql, message):
    store = sqlite3.connect(home / "scores.sqlite")
    store.execute(sql)
    store.close()
    before = (home / "scores.sqlite").read_bytes()
    with pytest.raises(FileError, match=message):
        keep()
    assert gridcade("scores").exit_code == 2
    assert (home / "scores.sqlite").read_bytes() == before


def test_a_garbled_store_is_named_and_stops_neither_the_launcher_nor_a_game(home):
    store = Path(
        shutil.copy(Path(__file__).with_name("damaged-scores.sqlite"), home / "scores.sqlite")
    )
    before = store.read_bytes()
    result = gridcade("scores")
    assert (result.exit_code, "is damaged" in result.stderr) == (2, True)
    tap(opened(Launcher()), "enter", "right", "q")
    assert store.read_bytes() == before


@pytest.mark.slow
def test_any_damage_gives_our_own_error_or_whole_scores(home):
    sound = (Path(__file__).parents[1] / "stored/scores-1.sqlite").read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    rng, store, refused = random.Random(1), ScoreStore(), 0
    for _ in range(600):
        damaged = bytearray(sound)
        for place in rng.sample(used, 8):
            damaged[place] = rng.randrange(256)
        (home / "scores.sqlite").write_bytes(damaged)
        with suppress(FileError):
            for best in store.best_scores():
                assert [*map(type, best)] == [str, str, int, int, str, str]
            assert isinstance(store.ghost("maze", "--monsters 3 --fog", 7), bytes | None)
        try:
            keep()
        except FileError:
            refused += 1
            assert (home / "scores.sqlite").read_bytes() == damaged
    assert 0 < refused < 600


def test_a_home_that_cannot_be_written_is_a_plain_error(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GRIDCADE_HOME", str(home / "file" / "below"))
    assert ScoreStore().best_scores() == []
    with pytest.raises(FileError, match="cannot keep scores"):
        keep()


def test_the_daily_seed_is_the_date_in_utc():
    before = datetime.now(UTC)
    seed = daily_seed()
    assert seed in {d.year * 10_000 + d.month * 100 + d.day for d in (before, datetime.now(UTC))}
