from pathlib import Path

import pytest

from gridcade import kit
from gridcade.app.user_game import user_game

CRATES = Path(__file__).parents[2] / "examples" / "crates.py"
BUTTONS = {button.name[0]: button for button in kit.ARROWS} | {"X": kit.Button.SPECIAL}
LONG_WAY = (
    "DRDRUULLLUURRDRRRURRRDRDDLLULULLLDDLLURDRULURRRURRURDRDDDLLULULLLLUURDLDRRRURRURRDDDDLLULULUR"
)


@pytest.mark.parametrize(
    ("level", "moves"),
    [(None, "LXULULLDRURDRRURRDLLRRDDDLLU"), (CRATES.with_suffix(".txt"), LONG_WAY)],
)
def test_both_levels_can_be_won(level, moves):
    definition = user_game(str(CRATES))
    game = definition.spec.start(definition.prepare(1, definition.defaults | {"level": level}))
    for move in moves:
        assert game.status is kit.Status.PLAYING
        game.step(kit.press(BUTTONS[move]))
    assert game.status is kit.Status.WON


def test_it_conforms():
    kit.check_game(user_game(str(CRATES)).spec)
