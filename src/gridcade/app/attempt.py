"""One attempt at a game: its recording, the ghost that it races, and the score that it leaves."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.options import Options
from gridcade.engine.game import Setup
from gridcade.engine.input import Input
from gridcade.engine.replay import Playback, Recording, Replay
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import KeptRun, KeptRuns
from gridcade.storage.replays import decode_replay, setup_content
from gridcade.storage.scores import ScoreStore


class Attempt:
    def __init__(
        self,
        definition: GameDefinition,
        setup: Setup,
        scores_key: str,
        scores: ScoreStore,
        *,
        bot: bool,
        rival: Replay | None = None,
    ) -> None:
        spec = definition.spec
        self.definition, self.scores_key, self._scores = definition, scores_key, scores
        self.run = Recording(spec, setup)
        self.bot = self.run.bot() if bot else None
        self.races = False  # Known once the game has drawn a racer.
        self.first_seed: int | None = setup.seed  # Of the first of the runs that led to this one.
        self.best: int | None = None
        self.trouble = ""  # What went wrong with the score store.
        self.kept_at: Path | None = None  # The file that holds it as it was earlier.
        self._left_at: Path | None = None  # The file that holds it as it was left.
        self._rival = rival
        self._stored = self._touched = False
        with self._noting_trouble():
            self.best = scores.best_score(spec.name, scores_key)
            rival = rival or self._own_ghost()
        self.ghost = Playback(spec, rival) if rival else None

    def step(self, keys: Input) -> None:
        self._touched |= bool(keys.pressed or keys.held)
        self.run.step(next(self.bot) if self.bot else keys)
        if self.ghost:
            self.ghost.step()

    @property
    def is_new_best(self) -> bool:
        return not (self.bot or self.trouble) and self.run.game.score > (self.best or 0)

    @property
    def can_be_set_aside(self) -> bool:
        return self.definition.resumable and self._touched and not (self.bot or self.run.over)

    @property
    def is_set_aside(self) -> bool:
        return self._left_at is not None

    def end(self) -> None:
        """Store a run that is over or is given up, once. It can no longer be resumed."""
        self._store()
        if self.kept_at:
            with self._noting_trouble():
                KeptRuns.forget(self.kept_at)

    def leave(self, options: Options) -> None:
        """Store the run as it stands and, if it can go on, set it aside too."""
        if self.can_be_set_aside and not self._stored:
            replay = self.run.replay(self.scores_key)
            kept = KeptRun(replay, options, self.races, self._rival, self.first_seed)
            with self._noting_trouble():
                runs = KeptRuns(self.definition, self._scores)
                self._left_at = runs.keep(kept, instead_of=self.kept_at)
            self._store()
        else:
            self.end()

    def save_so_far(self, options: Options) -> None:
        """Store it as if it were left now, though it goes on."""
        twin = copy(self)
        twin.leave(options)
        self.kept_at = twin._left_at or self.kept_at

    def _store(self) -> None:
        """A bot's run is not stored, and an unfinished one counts if it has scored."""
        if self._stored or self.bot or not self.run.ticks:
            return
        self._stored = True
        with self._noting_trouble():
            counts = self.run.over or self.run.game.score > 0
            replay, won = self.run.replay(self.scores_key), self.definition.has_won(self.run.game)
            self._scores.keep(replay, counts=counts, races=self.races, won=won)

    def _own_ghost(self) -> Replay | None:
        spec, setup = self.run.spec, self.run.setup
        if data := self._scores.ghost(spec.name, self.scores_key, setup.seed):
            with suppress(GridcadeError):
                ghost = decode_replay(data, lambda name: spec)
                # After a rebalance the old run was a different race.
                if _race(self.definition, ghost.setup) == _race(self.definition, setup):
                    return replace(ghost, setup=setup)
        return None

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.trouble = str(error)


def _race(definition: GameDefinition, setup: Setup) -> dict[str, Any]:
    """All that decides a run, apart from its seed and its look."""
    content = setup_content(setup)
    for option in definition.options:
        if option.cosmetic:
            del content["tuning"][option.name]
    return content
