"""Arcade replays that meet every idea of the maze and hazard of the runner. They never change."""

from pathlib import Path

import pytest
from support.programs import gridcade


@pytest.mark.parametrize("game", ["maze", "runner"])
def test_an_arcade_replay_verifies(game):
    result = gridcade("replay", Path(__file__).with_name(f"{game}-arcade-2.replay"), "--verify")
    assert result.exit_code == 0, result.stderr
