import gzip
import json
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence
from support.programs import gridcade

from gridcade.engine.replay import Recording
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.shooter.stage_files import BUNDLED_STAGES
from gridcade.storage.replays import decode_replay, encode_replay


@pytest.fixture
def recorded(tmp_path):
    level, replay = tmp_path / "level.txt", tmp_path / "run.replay"
    level.write_text(f"S{'.' * 30}E\n")
    gridcade("simulate", "maze", "--level", level, "--seed", 1, "--record", replay)
    level.unlink()
    return replay


def edited(path, change):
    record = json.loads(gzip.decompress(path.read_bytes()))
    change(record)
    copy = path.with_name("edited.replay")
    copy.write_bytes(gzip.compress(json.dumps(record).encode()))
    return copy


def test_a_replay_verifies_after_its_level_file_is_gone(recorded):
    result = gridcade("replay", recorded, "--verify")
    assert result.exit_code == 0
    assert "won" in result.stdout


def test_changed_inputs_diverge_at_the_next_checksum(recorded):
    def turn_back(record):
        record["inputs"][20][1] = "l"  # The press at tick 41.

    result = gridcade("replay", edited(recorded, turn_back), "--verify")
    assert result.exit_code == 1
    assert "diverged at tick 60" in result.stderr


def test_a_raised_score_diverges(recorded):
    result = gridcade("replay", edited(recorded, lambda r: r.update(score=9999)), "--verify")
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4, "novelty": 1}, "upgrade gridcade"),
        ({"game": "os.system"}, "--game FILE.py"),
        ({"inputs": [[2**40, "", ""]]}, "24 hours"),
        ({"inputs": [[121, "lr" * 1000, ""]]}, "edited"),
        ({"checksums": []}, "edited"),
        ({"tuning": {"beat": 0}}, "edited"),
        ({"tick_ms": 1}, "tick"),
        ({"level": None}, "no way"),
    ],
)
def test_an_edited_replay_gets_a_message(recorded, change, message):
    result = gridcade("replay", edited(recorded, lambda r: r.update(change)), "--verify")
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("output", ["day.gif", "day.png"])
def test_filming_stops_where_a_replay_diverges(recorded, tmp_path, output):
    a_day = {"inputs": [[2_400_000, "", ""]], "checksums": [0] * 80_001}
    result = gridcade(
        "replay", edited(recorded, lambda r: r.update(a_day)), "-o", tmp_path / output
    )
    assert result.exit_code == 1
    assert "diverged at tick 30" in result.stderr


@pytest.mark.parametrize("game", ["maze", "dungeon", "shooter"])
def test_a_replay_crowded_past_its_games_limit_is_refused(tmp_path, game):
    def crowd(record):
        if game == "shooter":
            stage = record["tuning"]["stages"][0]
            stage["waves"] = [stage["waves"][0] | {"count": 200}] * 200
        else:
            record["level"]["markers"] = [{"kind": "monster", "x": 2, "y": 0}] * 1000

    level, replay = tmp_path / "level.txt", tmp_path / "run.replay"
    level.write_text("S....E\n")
    options = [] if game == "shooter" else ["--level", level]
    gridcade("simulate", game, *options, "--ticks", 1, "--record", replay)
    result = gridcade("replay", edited(replay, crowd), "--verify")
    assert result.exit_code == 2
    assert "monsters" in result.stderr or "enemies" in result.stderr


def test_a_replay_that_names_a_python_file_does_not_run_it(recorded, tmp_path):
    trap = tmp_path / "trap.py"
    trap.write_text("raise SystemExit(99)")
    result = gridcade("replay", edited(recorded, lambda r: r.update(game=str(trap))), "--verify")
    assert result.exit_code == 2


@given(st.data())
def test_a_cut_or_damaged_file_gets_a_message(recorded, data):
    whole = recorded.read_bytes()
    place = data.draw(st.integers(10, len(whole) - 1))  # The header holds only a date and the like.
    flipped = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
    result = gridcade(
        "replay", "-", "--verify", stdin=data.draw(st.sampled_from([whole[:place], flipped]))
    )
    assert result.exit_code == 2
    assert "cut short" in result.stderr or "damaged" in result.stderr


def test_a_gif_lasts_as_long_as_the_run(recorded, tmp_path):
    assert gridcade("replay", recorded, "-o", tmp_path / "RUN.GIF").exit_code == 0
    with Image.open(tmp_path / "RUN.GIF") as gif:
        ms = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert ms == pytest.approx(121 * 33 + 1500, abs=10)


def test_a_picture_shows_the_tick_asked_for_and_needs_no_pygame(recorded, tmp_path):
    without_pygame = "import sys; sys.modules['pygame'] = None; import gridcade.__main__"
    early, late = tmp_path / "early.png", tmp_path / "late.png"
    words = ["replay", recorded, "--at", "0", "-o", early]
    subprocess.run([sys.executable, "-c", without_pygame, *words], check=True)
    gridcade("replay", recorded, "--at", 60, "-o", late)
    assert early.read_bytes() != late.read_bytes()
    assert "ends at tick 121" in gridcade("replay", recorded, "--at", 999, "-o", late).stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_combination_of_a_games_options_is_stored_and_read_back(name):
    game = built_in(name)
    values = {
        option.name: (False, True) if option.kind == "flag" else option.choices or [option.default]
        for option in game.options
    }
    values |= {"stage": [None, *BUNDLED_STAGES]} if "stage" in values else {}
    for chosen in product(*values.values()):
        options = dict(zip(values, chosen, strict=True))
        if options.get("size") == (19, 11) and options["monsters"] > 1:
            continue  # The smallest maze has no room for them, and says so.
        replay = Recording(game.spec, game.prepare(1, options)).replay("")
        assert decode_replay(encode_replay(replay), lambda _: game.spec) == replay, options
