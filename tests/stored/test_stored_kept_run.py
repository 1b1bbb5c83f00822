"""A run that was left half way through a foggy maze. Its file never changes."""

import shutil
from pathlib import Path

from support.programs import gridcade
from support.screens import opened, tap, text_of

from gridcade.app.launcher import Launcher
from gridcade.storage.scores import ScoreStore


def test_a_kept_run_goes_on_to_a_replay_that_verifies():
    store = ScoreStore()
    store.kept.mkdir(parents=True)
    sample = Path(__file__).with_name("kept-run-1.json")
    shutil.copy(sample, store.kept / "maze-01798219380000000000.json")
    launcher = opened(Launcher())
    tap(launcher, "c", "z")
    screen = launcher.app.stack.top
    run = screen.attempt.run
    assert "Paused" in text_of(screen) and (run.setup.seed, run.ticks) == (7, 40)
    assert (screen.options["size"], screen.options["fog"]) == ((19, 11), True)

    run.play_by_bot(9999)
    tap(screen, "q")
    (best,) = store.best_scores()
    assert (best.options, best.status, store.kept_paths()) == ("--size 19x11 --fog", "won", [])
    assert gridcade("replay", store.last_replay_path("maze"), "--verify").exit_code == 0
