import json
from dataclasses import replace
from random import Random

import pytest
from support.programs import gridcade, wait_until
from support.screens import opened, send, tap, text_of
from support.tmux import Tmux
from support.xvfb import Xvfb

from gridcade.app.play import PlayScreen
from gridcade.app.resuming import BITE_TICKS, Resuming
from gridcade.core.errors import FileError
from gridcade.displays.keys import CLOSE, KeyEvent
from gridcade.engine.replay import first_divergence
from gridcade.formats.files import ENDING_SIGNALS
from gridcade.games.built_in import built_in
from gridcade.storage.kept_runs import KeptRuns
from gridcade.storage.replays import load_replay
from gridcade.storage.scores import ScoreStore

LONG = 400  # Ticks.
HALL = slice(100, -100)  # A window's rows of dots, away from the clock and the line of keys.


def played(game, ticks, seed=1, **options):
    """A screen on which the player has pressed what the bot would."""
    screen = opened(PlayScreen(built_in(game), options, seed))
    bot = screen.attempt.run.bot()
    for _ in range(ticks):
        screen.attempt.step(next(bot))
    return screen


def left(game, ticks, **more):
    screen = played(game, ticks, **more)
    send(screen, KeyEvent(CLOSE))
    return screen.attempt.run


def kept(game):
    runs = KeptRuns(built_in(game), ScoreStore())
    return [(path, runs.load(path)) for path in runs.paths()]


def resuming(game):
    return opened(Resuming(built_in(game), *kept(game)[0]))


def resumed(game):
    screen = resuming(game)
    while not (screen.done or screen.failed):
        tap(screen, "z")
    return screen.app.stack.top


@pytest.mark.parametrize("mode", ["classic", "arcade"])
@pytest.mark.parametrize("game", ["dungeon", "shooter", "maze"])
def test_a_run_goes_on_paused_just_as_it_was_left(game, mode):
    screen = played(game, 40, mode=mode)
    tap(screen, "p")
    as_left = text_of(screen)
    tap(screen, "q")
    again = resumed(game)
    assert "Paused" in as_left and text_of(again) == as_left
    assert again.attempt.run.replay() == screen.attempt.run.replay()


def test_a_run_left_twice_ends_as_one_replay_and_one_score(tmp_path):
    (tmp_path / "hall.txt").write_text("S.....E\n")
    tap(opened(PlayScreen(built_in("maze"), {"level": str(tmp_path / "hall.txt")})), "right", "q")
    (tmp_path / "hall.txt").unlink()
    tap(resumed("maze"), "p", "right", "right", "escape")
    assert len(kept("maze")) == 1 and ScoreStore().best_scores() == []

    screen = resumed("maze")
    tap(screen, "p", "right", "right", "right")
    assert "Escaped in 6 steps" in text_of(screen)
    (best,), spec = ScoreStore().best_scores(), built_in("maze").spec
    replay = load_replay(ScoreStore().best_replay_path("maze", best.options), lambda name: spec)
    assert (replay.status, replay.score, first_divergence(spec, replay)) == (
        "won",
        best.score,
        None,
    )
    assert kept("maze") == []


def test_a_run_that_is_left_counts_and_is_the_last_replay_until_it_is_bettered():
    store, spec = ScoreStore(), built_in("shooter").spec

    def stored():
        last = load_replay(store.last_replay_path("shooter"), lambda name: spec)
        return [best.score for best in store.best_scores()], last.ticks

    first = left("shooter", LONG)
    assert first.game.score > 0 and stored() == ([first.game.score], LONG)
    screen = resumed("shooter")
    run, bot = screen.attempt.run, screen.attempt.run.bot()
    while run.game.score == first.game.score:
        screen.attempt.step(next(bot))
    send(screen, KeyEvent(CLOSE))
    assert stored() == ([run.game.score], run.ticks)


def test_a_run_that_cannot_be_kept_says_so_and_still_counts():
    store = ScoreStore()
    store.folder.mkdir(parents=True, exist_ok=True)
    store.kept.write_text("in the way")
    screen = played("shooter", LONG)
    send(screen, KeyEvent(CLOSE))
    assert "cannot keep a run here" in screen.attempt.trouble and not screen.attempt.is_set_aside
    assert store.best_score("shooter", "") == screen.attempt.run.game.score


def test_the_options_of_a_resumed_run_hold_for_the_next():
    left("maze", 5, size=(19, 11), fog=True)
    screen = resumed("maze")
    tap(screen, "r")
    assert (screen.attempt.scores_key, screen.attempt.run.ticks) == ("--size 19x11 --fog", 1)


def test_starting_afresh_loses_no_long_run_and_short_ones_do_not_pile_up():
    for seed, ticks in enumerate([LONG, 5, 5, LONG, 5]):
        left("shooter", ticks, seed=seed)
    assert [run.replay.setup.seed for _, run in kept("shooter")] == [4, 3, 0]


def test_a_run_without_a_key_and_a_bots_run_are_not_kept():
    tap(opened(PlayScreen(built_in("dungeon"), {}, 1)), "z", "z", "q")
    tap(opened(PlayScreen(built_in("dungeon"), {}, 1, bot=True)), "left", "z", "q")
    assert kept("dungeon") == []


@pytest.mark.parametrize(
    ("key", "question"), [("q", "It is kept"), ("escape", "It is kept"), ("r", "Give up")]
)
def test_the_question_says_what_will_happen(key, question):
    score = left("shooter", LONG).game.score
    screen = resumed("shooter")
    tap(screen, key)
    assert question in text_of(screen)
    tap(screen, "y")
    outcome = len(kept("shooter")), [best.score for best in ScoreStore().best_scores()]
    assert outcome == ((0, [score]) if key == "r" else (1, [score]))


def test_catching_up_listens_to_keys_and_leaving_it_loses_nothing():
    left("shooter", BITE_TICKS + 1)
    before, screen = kept("shooter"), resuming("shooter")
    for _ in range(5):
        screen.tick()
    assert "Going back to" in text_of(screen)
    tap(screen, "escape")
    assert kept("shooter")[0][0] == before[0][0]


def test_a_run_under_other_rules_does_not_go_on_and_stays():
    left("shooter", 60)
    (path, run), runs = kept("shooter")[0], KeptRuns(built_in("shooter"), ScoreStore())
    runs.keep(run._replace(replay=replace(run.replay, checksums=(1, 2, 3))), instead_of=path)
    screen = resumed("shooter")
    assert "cannot go on" in text_of(screen)
    tap(screen, "enter")
    assert len(kept("shooter")) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer gridcade; upgrade it"),
        ({"replay": "AAAA"}, "no longer reads"),
        ({"options": {"size": 3}}, "no longer reads"),
        ({"format": "x"}, "no longer reads"),
    ],
)
def test_a_kept_run_that_no_longer_reads_is_named_and_left_alone(change, cause):
    left("maze", 5)
    path = kept("maze")[0][0]
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    message = gridcade("play", "maze", "--resume").stderr
    assert cause in message and path.name in message and path.exists()


def test_a_later_run_that_no_longer_reads_is_passed_over_with_a_word():
    left("shooter", LONG, seed=1)
    left("shooter", 5, seed=2)
    damaged = kept("shooter")[0][0]
    damaged.write_text("{")
    found = KeptRuns(built_in("shooter"), ScoreStore()).latest(lambda run: True)
    screen = opened(Resuming(built_in("shooter"), *found))
    while not screen.done:
        tap(screen, "z")
    play = screen.app.stack.top
    assert "Seed 1" in text_of(play) and "A later run no longer reads" in text_of(play)
    tap(play, "p", "z", "p")
    assert "Paused" in text_of(play) and "A later run" not in text_of(play)
    assert damaged.read_text() == "{"


def test_a_mangled_kept_run_loads_or_is_refused_by_name():
    left("maze", 40, size=(19, 11), fog=True)
    runs, (path, _), rng = KeptRuns(built_in("maze"), ScoreStore()), kept("maze")[0], Random(1)
    whole, refused = path.read_bytes(), 0
    for _ in range(300):
        at = rng.randrange(rng.choice([120, len(whole)]))  # Its options come first.
        scrap = rng.choice([b"", b"[", b'"', b"-", b"null", b"1e999", rng.randbytes(2)])
        path.write_bytes(whole[:at] + scrap + whole[at + rng.randrange(4) :])
        try:
            runs.load(path)
        except FileError as error:
            assert path.name in str(error)
            refused += 1
    assert 0 < refused < 300


def test_a_pause_leaves_the_clock_in_sight():
    screen = played("maze", 40, mode="arcade")
    tap(screen, "p")
    assert "Paused" in text_of(screen) and "TIME" in text_of(screen)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dungeon", "no run of dungeon to resume"),
        ("runner", "is not kept"),
        ("maze --seed 2", "has those options"),
        ("maze --mode arcade", "has those options"),
        ("maze --bot", "leave out --bot"),
        ("maze --fog --seed 1", "needs a terminal"),
        ("maze", "needs a terminal"),
    ],
)
def test_resume_finds_only_the_run_that_is_asked_for(words, message):
    left("maze", 5, fog=True)
    assert message in gridcade("play", *words.split(), "--resume").stderr


def test_a_race_is_found_by_its_ghosts_mode_and_goes_on_with_its_ghost():
    ghost = played("maze", 40, mode="arcade").attempt.run.replay("--mode arcade")
    tap(opened(PlayScreen(built_in("maze"), {}, rival=ghost)), "right", "q")
    assert "needs a terminal" in gridcade("play", "maze", "--mode", "arcade", "--resume").stderr
    attempt = resumed("maze").attempt
    assert (attempt.ghost.replay.inputs, attempt.ghost.run.ticks) == (ghost.inputs, 1)


@pytest.mark.slow
def test_ctrl_c_in_a_terminal_keeps_the_run(tmp_path):
    (tmp_path / "hall.txt").write_text("S.....E\n")
    with Tmux(tmp_path) as terminal:
        terminal.gridcade("play", "maze", "--level", "hall.txt")
        terminal.wait_for("STEPS 0")
        terminal.press("Right")
        terminal.wait_for("STEPS 1")
        terminal.press("C-c")
        terminal.wait_for("Your run is kept")
        terminal.gridcade("play", "maze", "--resume")
        terminal.wait_for("Paused")
        terminal.press("p", "Right")
        terminal.wait_for("STEPS 2")


@pytest.mark.slow
@pytest.mark.parametrize("number", ENDING_SIGNALS)
def test_a_signal_to_the_window_keeps_the_run(tmp_path, number):
    (tmp_path / "hall.txt").write_text("S.....E\n")
    with Xvfb(tmp_path) as screen:
        screen.gridcade("play", "maze", "--level", "hall.txt")
        screen.wait_for("STEPS")
        before = screen.dots()[HALL]
        screen.press("Right")
        wait_until(lambda: (screen.dots()[HALL] != before).any())  # A tick has taken the key.
        screen.program.send_signal(number)
        wait_until(lambda: screen.program.poll() is not None)
    assert len(kept("maze")) == 1


@pytest.mark.parametrize("key", ["q", "escape"])
def test_leaving_a_game_that_is_won_and_plays_on_keeps_the_win(key, tmp_path):
    (tmp_path / "one.toml").write_text('[[wave]]\npattern = "galaga"\nspeed = 3\n')
    screen = played("shooter", 0, mode="arcade", stage=str(tmp_path / "one.toml"))
    run = screen.attempt.run
    bot = run.bot()
    while not run.game.has_won:
        screen.attempt.step(next(bot))
    tap(screen, key)
    [best] = ScoreStore().best_scores()
    assert (best.status, best.score, len(kept("shooter"))) == ("won", run.game.score, 1)
