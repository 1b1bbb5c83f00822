"""The crawler's first arcade replay, which carries its blueprint's rooms. It never changes."""

from pathlib import Path

from support.programs import gridcade


def test_an_arcade_replay_verifies():
    result = gridcade("replay", Path(__file__).with_name("dungeon-arcade-2.replay"), "--verify")
    assert result.exit_code == 0, result.stderr
