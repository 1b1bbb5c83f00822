"""The shooter's files of version 2, with a curve, a script and turning guns. They never change."""

import gzip
from dataclasses import replace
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


def test_a_version_2_replay_verifies_and_is_written_again_with_only_its_revision_added():
    result = gridcade("replay", REPLAY, "--verify")
    assert result.exit_code == 0, result.stderr
    stored = gzip.decompress(REPLAY.read_bytes()).replace(b'"version":2', b'"version":3', 1)
    expected = stored.removesuffix(b"}}}") + b',"revision":1}}}'  # Its one script comes last.
    assert gzip.decompress(encode_replay(stored_replay())) == expected


def test_a_version_2_stage_opens_whole_and_keeps_its_score_key():
    options = SHOOTER.defaults | {"stage": str(HERE / "stage-2.toml")}
    setup, recorded = SHOOTER.prepare(7, options), stored_replay().setup
    assert setup.tuning.stages == recorded.tuning.stages
    assert setup.patterns == recorded.patterns
    # A file runs by today's rules, and a replay by those that it was recorded under.
    assert setup.scripts == {key: replace(s, revision=2) for key, s in recorded.scripts.items()}
    assert [script.revision for script in recorded.scripts.values()] == [1]
    assert score_key(SHOOTER, options, setup) == "--stage stage-2.toml #7c6e6a90"


def test_an_arcade_replay_that_goes_round_again_verifies():
    result = gridcade("replay", HERE / "shooter-arcade-2.replay", "--verify")
    assert result.exit_code == 0, result.stderr
