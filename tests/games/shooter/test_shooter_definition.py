import gzip
import json
from pathlib import Path

import pytest
from support.programs import gridcade, wait_until
from support.screens import opened, text_of
from support.shooter import bulletml
from support.tmux import Tmux

from gridcade.app.play import PlayScreen
from gridcade.app.question import Question
from gridcade.games.shooter.definition import DEFINITION

EXAMPLE = Path(__file__).parents[3] / "examples" / "ambush.toml"
STAGE = 'name = "First"\n[[wave]]\nat = 0\npattern = "wait.txt"\n'
DRONE = r"\-o-/"


def wait_in_column(x):
    return f"1\n{x} 3\ndown 1 600000 0\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stage.toml").write_text(STAGE)
    (tmp_path / "wait.txt").write_text(wait_in_column(10))
    return tmp_path


def a_moment_later(screen, ticks=50):
    for _ in range(ticks):
        screen.tick()
    return text_of(screen)


def drone_column(text):
    return text.splitlines()[2].index(DRONE) + 2


@pytest.mark.parametrize("option", ["stage", "pattern"])
def test_saving_a_pattern_restarts_the_stage_with_the_change(folder, option):
    options = {"stage": str(folder / "stage.toml"), "pattern": (str(folder / "wait.txt"),)}
    screen = opened(PlayScreen(DEFINITION, {option: options[option]}, 1))
    assert drone_column(a_moment_later(screen)) == 10
    (folder / "wait.txt").write_text(wait_in_column(5))
    assert drone_column(a_moment_later(screen)) == 5


def test_a_stage_that_a_save_restarts_waits_under_a_question(folder):
    screen = opened(PlayScreen(DEFINITION, {"stage": str(folder / "stage.toml")}, 1))
    screen.app.show(Question("Quit", "Give up this run?", screen.finish))
    (folder / "wait.txt").write_text(wait_in_column(5))
    a_moment_later(screen)
    assert screen.attempt.run.ticks == 0


def test_a_missing_pattern_shows_its_error_until_the_file_appears(folder):
    screen = opened(PlayScreen(DEFINITION, {"stage": str(folder / "stage.toml")}, 1))
    game = screen.attempt.run.game
    (folder / "stage.toml").write_text(STAGE.replace("wait", "later"))
    assert "later.txt" in a_moment_later(screen)
    assert screen.attempt.run.game is game

    (folder / "later.txt").write_text(wait_in_column(20))
    text = a_moment_later(screen)
    assert "later.txt" not in text
    assert drone_column(text) == 20


def test_the_bot_wins_the_example_stage():
    result = gridcade("simulate", "shooter", "--stage", EXAMPLE, "--seed", 1, "--json")
    assert json.loads(result.stdout)["status"] == "won"


def test_a_replay_needs_none_of_the_files_that_it_was_played_with(folder):
    replay, pattern = folder / "run.replay", folder / "wait.txt"
    gridcade("simulate", "shooter", "--pattern", pattern, "--pattern", "dive", "--record", replay)
    pattern.unlink()
    assert gridcade("replay", replay, "--verify").exit_code == 0


def test_a_stage_and_a_pattern_together_are_refused():
    result = gridcade("simulate", "shooter", "--stage", "orbit", "--pattern", "dive")
    assert result.exit_code == 2
    assert "not both" in result.stderr


@pytest.mark.slow
def test_in_a_real_terminal_one_press_keeps_firing_and_a_save_restarts(folder):
    (folder / "wait.txt").write_text(wait_in_column(30))
    (folder / "stage.toml").write_text(STAGE + "count = 3\n")
    with Tmux(folder) as tmux:
        tmux.gridcade("play", "shooter", "--stage", "stage.toml", env="NO_COLOR=1")
        tmux.wait_for("fire on/off")
        tmux.press("Space")
        wait_until(lambda: "SCORE         30" in tmux.screen(), tmux.screen)
        (folder / "stage.toml").write_text(STAGE.replace("First", "Second"))
        tmux.wait_for("Second")
        tmux.wait_for("SCORE          0")


def test_saving_a_script_restarts_a_fight_that_it_had_ended(folder):
    script = folder / "mine.xml"
    script.write_text(bulletml("<wait>1 / ($rank - 0.5)</wait>"))
    screen = opened(PlayScreen(DEFINITION, {"bullets": (str(script),)}, 1))
    assert "mine.xml, line 2" in a_moment_later(screen, 90)
    script.write_text(bulletml("<fire><bullet/></fire>"))
    assert "line 2" not in a_moment_later(screen, 90)
    assert screen.attempt.run.game.bullets


def test_simulate_says_what_went_wrong_in_a_script(folder):
    (folder / "mine.xml").write_text(bulletml("<wait>1 / ($rank - 0.5)</wait>"))
    result = gridcade("simulate", "shooter", "--bullets", folder / "mine.xml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "mine.xml, line 2" in result.stderr


@pytest.mark.parametrize(
    ("option", "text"),
    [("pattern", "start 5 0\nline 5 40"), ("bullets", bulletml("<wait>5</wait>"))],
)
def test_an_edited_curve_or_script_has_its_own_scores_and_its_replay_needs_no_file(
    folder, option, text
):
    file, replay, keys = folder / "mine.txt", folder / "run.replay", set()
    for edit in text, text.replace("5", "6"):
        file.write_text(edit)
        gridcade("simulate", "shooter", f"--{option}", file, "--ticks", 99, "--record", replay)
        record = json.loads(gzip.decompress(replay.read_bytes()))
        keys.add(record["options"])
    file.unlink()
    assert (len(keys), record["version"]) == (2, 3)
    assert gridcade("replay", replay, "--verify").exit_code == 0


@pytest.mark.parametrize("gun", ["", ", angle = 0", ", turn = 0"])
def test_a_replay_of_a_stage_verifies_with_or_without_later_fields(folder, gun):
    stage, replay = folder / "stage.toml", folder / "run.replay"
    stage.write_text(f'{STAGE}gun = {{ kind = "ring"{gun} }}')
    gridcade("simulate", "shooter", "--stage", stage, "--ticks", 99, "--record", replay)
    assert json.loads(gzip.decompress(replay.read_bytes()))["version"] == 3
    assert gridcade("replay", replay, "--verify").exit_code == 0
