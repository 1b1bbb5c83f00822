"""The shooter's files of version 2, with a curve, a script and turning guns. They never change."""

import gzip
from pathlib import Path

from support.programs import gridcade

from gridcade.games.built_in import built_in
from gridcade.storage.replays import encode_replay, load_replay
from gridcade.storage.score_keys import score_key

HERE = Path(__file__).parent
REPLAY = HERE / "shooter-2.replay"
SHOOTER = built_in("shooter")


def stored_replay():
    return load_replay(REPLAY, lambda name: SHOOTER.spec)


def test_a_version_2_replay_verifies_and_is_written_as_it_was():
    result = gridcade("replay", REPLAY, "--verify")
    assert result.exit_code == 0, result.stderr
    assert gzip.decompress(encode_replay(stored_replay())) == gzip.decompress(REPLAY.read_bytes())


def test_a_version_2_stage_opens_whole_and_keeps_its_score_key():
    options = SHOOTER.defaults | {"stage": str(HERE / "stage-2.toml")}
    setup, recorded = SHOOTER.prepare(7, options), stored_replay().setup
    assert setup.tuning.stages == recorded.tuning.stages
    assert (setup.patterns, setup.scripts) == (recorded.patterns, recorded.scripts)
    assert score_key(SHOOTER, options, setup) == "--stage stage-2.toml #7c6e6a90"


def test_an_arcade_replay_that_goes_round_again_verifies():
    result = gridcade("replay", HERE / "shooter-arcade-2.replay", "--verify")
    assert result.exit_code == 0, result.stderr
