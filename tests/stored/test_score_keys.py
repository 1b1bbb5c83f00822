"""Users' scores are filed under these keys, so no retuning may change one."""

import gzip
import json
import shutil
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from support.programs import gridcade

from gridcade import load_level
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.shooter.stage import Stage
from gridcade.storage.replays import (
    VERSION,
    decode_replay,
    encode_replay,
    load_replay,
    setup_content,
)
from gridcade.storage.score_keys import score_key

HERE = Path(__file__).parent
KEYS = {}
for stored in HERE.glob("score-keys-*.json"):
    KEYS |= json.loads(stored.read_text())
SHOOTER = built_in("shooter")
ORBIT = SHOOTER.defaults | {"stage": "orbit"}


@pytest.mark.parametrize("words", KEYS)
def test_a_released_key_stays(words, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE, tmp_path / "stored"))
    gridcade("simulate", *words.split(), "--seed", 1, "--ticks", 1, "--record", "run")
    assert json.loads(gzip.decompress(Path("run").read_bytes()))["options"] == KEYS[words]


@pytest.mark.parametrize("name", ["floor.json", "floor.tmx"])
def test_a_floor_with_turned_rooms_that_is_made_again_has_its_released_key(name, tmp_path):
    floor, run = tmp_path / name, tmp_path / "run"
    gridcade("dungeon", "--blueprint", HERE / "blueprint-1.toml", "--seed", 4, "-o", floor)
    assert any(room.turn for room in load_level(floor).rooms)
    gridcade("simulate", "dungeon", "--level", floor, "--seed", 1, "--ticks", 1, "--record", run)
    assert json.loads(gzip.decompress(run.read_bytes()))["options"].endswith(f"{name} #0a97c33a")


def test_retuning_keeps_a_key():
    setup = SHOOTER.prepare(1, ORBIT)
    retuned = replace(setup, tuning=replace(setup.tuning, reload_ms=150))
    assert score_key(SHOOTER, ORBIT, retuned) == KEYS["shooter --stage orbit"]


def test_a_new_field_counts_only_where_it_is_used():
    @dataclass(frozen=True, kw_only=True)
    class Later(Stage):
        wind: int = 0

    setup = SHOOTER.prepare(1, ORBIT)
    calm, windy = (
        replace(setup, tuning=replace(setup.tuning, stages=(stage,)))
        for stage in (Later(**vars(setup.tuning.stages[0]), wind=wind) for wind in (0, 3))
    )
    assert score_key(SHOOTER, ORBIT, calm) == KEYS["shooter --stage orbit"]
    assert score_key(SHOOTER, ORBIT, windy) != KEYS["shooter --stage orbit"]
    assert setup_content(windy)["tuning"]["stages"][0]["wind"] == 3


@pytest.mark.parametrize("stored", sorted(HERE.glob("*.replay")), ids=lambda path: path.name)
def test_an_old_replay_is_written_again_in_the_current_version_and_loses_nothing(stored):
    def spec_named(name):
        return built_in(name).spec

    again = encode_replay(replay := load_replay(stored, spec_named))
    assert json.loads(gzip.decompress(again))["version"] == VERSION
    assert decode_replay(again, spec_named) == replay


def field_paths(hint, path):
    """Every field that a value of this type can hold, by the names on the way to it."""
    if is_dataclass(hint):
        for name, inner in get_type_hints(hint).items():
            yield f"{path}.{name}"
            yield from field_paths(inner, f"{path}.{name}")
    for inner in get_args(hint):
        yield from field_paths(inner, path)


def test_a_released_tuning_keeps_its_fields():
    """A replay stores them by name, and one that is not known would silently get its default."""
    today = {p for game in GAMES for p in field_paths(type(built_in(game).spec.tuning), game)}
    assert set((HERE / "tuning-fields-2.txt").read_text().split()) - today == set()
