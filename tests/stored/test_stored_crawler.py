"""The crawler's arcade replays, which carry their blueprint's rooms. They never change."""

from pathlib import Path

import pytest
from support.programs import gridcade


@pytest.mark.parametrize("name", ["dungeon-arcade-2.replay", "dungeon-arcade-hard-2.replay"])
def test_an_arcade_replay_verifies(name):
    result = gridcade("replay", Path(__file__).with_name(name), "--verify")
    assert result.exit_code == 0, result.stderr
