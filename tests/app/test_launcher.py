from dataclasses import replace

import pytest
from support.programs import gridcade
from support.screens import glyphs_of, opened, tap, text_of

from gridcade.app.launcher import Launcher
from gridcade.app.play import RESULT_MS, PlayScreen
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.replay import Recording
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import mode_of
from gridcade.storage.scores import ScoreStore

TO_CONTINUE, TO_SCORES, TO_REPLAYS = (["down"] * rows for rows in (4, 5, 6))


def bots_maze(seed=7):
    definition = built_in("maze")
    run = Recording(
        definition.spec, definition.prepare(seed, definition.defaults | {"size": (19, 11)})
    )
    run.play_by_bot(9999)
    return run.replay("--size 19x11")


def leave_a_dungeon():
    tap(opened(PlayScreen(built_in("dungeon"), {"difficulty": "hard"}, 7)), "left", "q")


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_on_arcade_and_classic_is_a_turn_away(game):
    launcher = opened(Launcher(game))
    tap(launcher, "enter")
    assert launcher.app.stack.top.attempt.scores_key == "--mode arcade"
    tap(launcher, "escape", "right", "right", "enter")
    attempt = launcher.app.stack.top.attempt
    assert (attempt.scores_key, mode_of(attempt.run.setup)) == ("", "classic")


@pytest.mark.parametrize("keys", [["up", "up", "c"], ["enter", "enter"]])
def test_a_kept_run_goes_on_from_its_game_or_from_the_list(keys):
    leave_a_dungeon()
    launcher = opened(Launcher())
    tap(launcher, *TO_CONTINUE)
    assert "classic, hard" in text_of(launcher)
    tap(launcher, *keys, "z")
    assert "Paused" in text_of(launcher) and "Seed 7" in text_of(launcher)


def test_the_launcher_says_when_a_run_could_not_be_kept():
    ScoreStore().folder.mkdir(parents=True, exist_ok=True)
    ScoreStore().kept.write_text("in the way")
    launcher = opened(Launcher())
    tap(launcher, "enter", "right", "escape")
    assert "That did not work" in text_of(launcher)
    tap(launcher, "enter")
    assert "That did not work" not in text_of(launcher)


def test_a_kept_run_is_given_up_only_after_a_yes_even_if_it_is_damaged():
    leave_a_dungeon()
    ScoreStore().kept_paths()[0][1].write_text("{")
    launcher = opened(Launcher())
    tap(launcher, *TO_CONTINUE, "enter", "x", "n")
    assert "no longer reads" in text_of(launcher)
    tap(launcher, "x", "y", "enter")
    assert ScoreStore().kept_paths() == []


@pytest.mark.parametrize("way", [TO_SCORES, TO_REPLAYS])
def test_a_listed_run_can_be_watched_or_raced(way):
    replay = bots_maze()
    ScoreStore().keep(replay, counts=True, races=True)
    launcher = opened(Launcher())
    tap(launcher, *way)
    assert f"{replay.score:,}" in text_of(launcher) and "19x11" in text_of(launcher)
    tap(launcher, "enter", "enter")
    assert launcher.app.stack.top.playback.replay.inputs == replay.inputs
    tap(launcher, "escape", "x")
    assert launcher.app.stack.top.attempt.ghost.replay.inputs == replay.inputs


def test_a_long_table_scrolls():
    replay = bots_maze()
    for count in range(10, 30):
        ScoreStore().keep(replace(replay, options=f"--gems {count}"), counts=True, races=False)
    launcher = opened(Launcher())
    tap(launcher, *TO_SCORES)
    assert "4 more" in text_of(launcher) and "29 gems" not in text_of(launcher)
    tap(launcher, "enter", *["down"] * 25)
    assert "29 gems" in text_of(launcher)


def test_a_damaged_store_is_told_in_place_of_the_table(home):
    (home / "scores.sqlite").write_bytes(b"no database" * 99)
    launcher = opened(Launcher())
    tap(launcher, *TO_SCORES, "enter", "x")
    assert "damaged" in text_of(launcher)


def test_space_starts_the_arcade_runner_again_but_not_at_the_moment_of_death():
    screen = opened(PlayScreen(built_in("runner"), {"mode": "arcade"}, 1))
    first = screen.attempt
    while not first.run.over:
        screen.tick()
    tap(screen, "space", *"z" * (RESULT_MS // screen.tick_ms + 1))
    assert screen.attempt is first
    tap(screen, "space")
    assert screen.attempt is not first


def test_a_key_that_is_still_being_mashed_does_not_wipe_the_result_away():
    screen = opened(PlayScreen(built_in("runner"), {"mode": "arcade"}, 5))
    first = screen.attempt
    while not first.run.over:
        screen.tick()
    tap(screen, *["space", *"z" * 9] * 12)  # Every 150 ms, for nearly two seconds.
    assert screen.attempt is first
    tap(screen, *"z" * 20, "space")
    assert screen.attempt is not first


def test_a_game_of_ones_own_has_only_the_perfect_bot(tmp_path):
    gridcade("new", tmp_path / "mine.py")
    result = gridcade("simulate", tmp_path / "mine.py", "--skill", "novice")
    assert "has no novice bot; use --skill perfect" in result.stderr


def test_a_zoomed_preview_keeps_off_the_line_that_the_keys_half_cover():
    launcher, canvas = opened(Launcher("dungeon")), Canvas(170, 50 * LINE)
    launcher.draw(canvas)
    *above, half_line, _keys = glyphs_of(canvas).splitlines()
    assert "find the stairs" in "".join(above)
    assert not half_line.strip()


def test_c_passes_over_a_kept_run_that_no_longer_reads():
    leave_a_dungeon()
    (ScoreStore().kept / f"dungeon-{'9' * 20}.json").write_text("{")
    launcher = opened(Launcher("dungeon"))
    tap(launcher, "c", "z")
    assert "Seed 7" in text_of(launcher) and "A later run no longer reads" in text_of(launcher)


def test_c_names_a_damaged_run_if_there_is_no_other():
    leave_a_dungeon()
    next(ScoreStore().kept.iterdir()).write_text("{")
    launcher = opened(Launcher("dungeon"))
    tap(launcher, "c")
    assert "That did not work" in text_of(launcher)
