"""The launcher's lists of runs: those kept to continue, the best scores, and the replays."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gridcade.app.launcher.entries import game_title
from gridcade.app.launcher.table import Column
from gridcade.app.play import PlayScreen
from gridcade.app.replay_screen import ReplayScreen
from gridcade.app.resuming import Resuming
from gridcade.app.screen import Screen
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import Phrase, tr, translated
from gridcade.core.palette import Color
from gridcade.core.text import clock
from gridcade.engine.game import GameSpec
from gridcade.engine.replay import Playback, Replay
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import KeptRuns
from gridcade.storage.replays import load_replay
from gridcade.storage.scores import ScoreStore

GAME = Column(Phrase("GAME"), 8, Color.WHITE)
SCORE = Column(Phrase("SCORE"), 9, Color.YELLOW, "right")
TIME = Column(Phrase("TIME"), 6, Color.MIST, "right")
DATE = Column(Phrase("DATE"), 10, Color.MIST)
OPTIONS = Column(Phrase("OPTIONS"), None, Color.SKY)
WHICH = {"last": Phrase("last", context="run"), "best": Phrase("best", context="run")}
FILE_OPTIONS = ("level", "stage", "pattern", "bullets")  # Their values are a user's own names.

Action = Callable[[], Screen]


class ListedRun(NamedTuple):
    """A row of a list of runs with what Enter does, and one of two things for X."""

    cells: Sequence[str]
    on_enter: Action
    race: Action | None = None
    give_up: Callable[[], None] | None = None
    replay: Callable[[], Replay] | None = None


class RunList(NamedTuple):
    title: str
    blurb: str
    empty: str  # What it says when it holds nothing.
    columns: Sequence[Column]
    verb: str
    x_verb: str
    read: Callable[[ScoreStore], list[ListedRun]]


def _resume(definition: GameDefinition, scores: ScoreStore, path: Path) -> Screen:
    return Resuming(definition, path, KeptRuns(definition, scores).load(path))


def _kept_runs(scores: ScoreStore) -> list[ListedRun]:
    rows = []
    for game, path in scores.kept_paths():
        definition = built_in(game)
        try:
            replay = KeptRuns(definition, scores).load(path).replay
            cells = *_figures(replay), _in_words(replay.options)
        except FileError:
            cells = tr(game_title(game)), "", "", tr("no longer reads")
        go_on, give_up = partial(_resume, definition, scores, path), partial(KeptRuns.forget, path)
        rows.append(ListedRun(cells, go_on, give_up=give_up))
    return rows


def _best_scores(scores: ScoreStore) -> list[ListedRun]:
    places = {game: place for place, game in enumerate(GAMES)}
    rows = []
    for best in sorted(scores.best_scores(), key=lambda best: places.get(best.game, len(GAMES))):
        title = translated(game_title(best.game))
        cells = title, f"{best.score:,}", best.date, _in_words(best.options)
        rows.append(_replay_row(scores.best_replay_path(best.game, best.options), cells))
    return rows


def _replays(scores: ScoreStore) -> list[ListedRun]:
    """The latest comes first. Those of a user's own game need its file, so they are left out."""
    rows = []
    for path in scores.replay_paths():
        try:
            replay = load_replay(path, _spec_named)
        except FileError:
            continue
        which = "last" if path == scores.last_replay_path(replay.game) else "best"
        which = tr(WHICH[which]) if path.name.startswith(f"{replay.game}-{which}") else path.stem
        rows.append(_replay_row(path, (*_figures(replay), which, _in_words(replay.options))))
    return rows


def _replay_row(path: Path, cells: Sequence[str]) -> ListedRun:
    load = partial(load_replay, path, _spec_named)

    def watch() -> Screen:
        replay = load()
        return ReplayScreen(Playback(_spec_named(replay.game), replay), leads_back=True)

    def race() -> Screen:
        replay = load()
        return PlayScreen(built_in(replay.game), {}, rival=replay)

    return ListedRun(cells, watch, race, replay=load)


def _spec_named(name: str) -> GameSpec[Any]:
    if name not in GAMES:
        raise GridcadeError("watch a game of your own with `gridcade replay FILE --game FILE.py`")
    return built_in(name).spec


def _figures(replay: Replay) -> tuple[str, str, str]:
    title = translated(game_title(replay.game))
    return title, f"{replay.score:,}", clock(replay.ticks * replay.tick_ms)


def _in_words(scores_key: str) -> str:
    """Such as "arcade, hard" for `--difficulty hard --mode arcade`."""
    mode, words = "classic", []
    for option in scores_key.partition(" #")[0].split("--")[1:]:
        name, _, value = option.strip().partition(" ")
        if name == "mode":
            mode = value
        elif value.isdigit():
            words.append(tr("{count} {things}", count=value, things=tr(name, context="option")))
        else:
            words.append(value if name in FILE_OPTIONS else tr(value or name, context="option"))
    return ", ".join([tr(mode, context="option"), *words])


CONTINUE = RunList(
    title=Phrase("Continue"),
    blurb=Phrase("Go on with a run that you left, just where you left it."),
    empty=Phrase(
        "Leave a maze, a dungeon or the shooter before its end, and it waits for you here."
    ),
    columns=(GAME, SCORE, TIME, OPTIONS),
    verb=Phrase("continue"),
    x_verb=Phrase("give up"),
    read=_kept_runs,
)
SCORES = RunList(
    title=Phrase("Scores"),
    blurb=Phrase("Your best for each game and set of options."),
    empty=Phrase("No scores yet. Go and set one!"),
    columns=(GAME, SCORE._replace(heading=Phrase("BEST")), DATE, OPTIONS),
    verb=Phrase("watch"),
    x_verb=Phrase("race it"),
    read=_best_scores,
)
REPLAYS = RunList(
    title=Phrase("Replays"),
    blurb=Phrase("Your last and best runs. Watch one, or race it on the same level."),
    empty=Phrase("No replays yet. Every run that you play is recorded."),
    columns=(GAME, SCORE, TIME, Column(Phrase("RUN"), 4, Color.LIME), OPTIONS),
    verb=Phrase("watch"),
    x_verb=Phrase("race it"),
    read=_replays,
)
