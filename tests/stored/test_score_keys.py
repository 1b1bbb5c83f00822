"""Users' scores are filed under these keys, so no retuning may change one."""

import gzip
import json
import shutil
from dataclasses import dataclass, fields, replace
from pathlib import Path
from pkgutil import resolve_name

import pytest
from support.programs import gridcade

from gridcade.app.boards import board_name
from gridcade.app.cabinets import GAMES, built_in
from gridcade.formats.replays import encode_replay, load_replay, setup_content
from gridcade.formats.tunings import released_fields
from gridcade.games.shooter.stage import Stage

HERE = Path(__file__).parent
KEYS = json.loads((HERE / "score-keys-1.json").read_text())
SHOOTER = built_in("shooter")
ORBIT = SHOOTER.defaults | {"stage": "orbit"}


@pytest.mark.parametrize("words", KEYS)
def test_a_released_key_stays(words, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE, tmp_path / "stored"))
    gridcade("simulate", *words.split(), "--seed", 1, "--ticks", 1, "--record", "run")
    assert json.loads(gzip.decompress(Path("run").read_bytes()))["options"] == KEYS[words]


def test_retuning_keeps_a_key():
    setup = SHOOTER.prepare(1, ORBIT)
    retuned = replace(setup, tuning=replace(setup.tuning, reload_ms=150))
    assert board_name(SHOOTER, ORBIT, retuned) == KEYS["shooter --stage orbit"]


def test_a_new_field_counts_only_where_it_is_used():
    @dataclass(frozen=True, kw_only=True)
    class Later(Stage):
        wind: int = 0

    Later.__module__, Later.__name__ = Stage.__module__, Stage.__name__
    setup = SHOOTER.prepare(1, ORBIT)
    calm, windy = (
        replace(setup, tuning=replace(setup.tuning, stages=(stage,)))
        for stage in (Later(**vars(setup.tuning.stages[0]), wind=wind) for wind in (0, 3))
    )
    assert board_name(SHOOTER, ORBIT, calm) == KEYS["shooter --stage orbit"]
    assert board_name(SHOOTER, ORBIT, windy) != KEYS["shooter --stage orbit"]
    assert setup_content(windy)["tuning"]["stages"][0]["wind"] == 3


@pytest.mark.parametrize("name", released_fields())
def test_a_released_tuning_keeps_its_name_and_its_fields(name):
    assert set(released_fields()[name]) <= {field.name for field in fields(resolve_name(name))}


@pytest.mark.parametrize("game", GAMES)
def test_a_run_that_uses_nothing_new_is_written_as_it_was(game):
    stored = HERE / f"{game}-1.replay"
    again = encode_replay(load_replay(stored, lambda name: built_in(name).spec))
    assert gzip.decompress(again) == gzip.decompress(stored.read_bytes())
