"""Running the app in a web page. The page's script calls for frames, and keeps the score folder."""

import gc
import json
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

from gridcade.app.attempt import Attempt
from gridcade.app.launcher import Launcher
from gridcade.app.launcher.entries import GameEntry
from gridcade.app.launcher.run_lists import ListedRun
from gridcade.app.loop import App
from gridcade.app.play import PlayScreen
from gridcade.app.replay_screen import ReplayScreen
from gridcade.app.resuming import Resuming
from gridcade.app.screen import Screen
from gridcade.app.sound_setting import NAMES
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import ENGLISH, speaking, tr, translated
from gridcade.core.options import Options
from gridcade.displays.browser.screen import BrowserDisplay, Stage
from gridcade.displays.browser.speaker import BrowserSpeaker, Mixer
from gridcade.engine.replay import Playback, Replay
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import KeptRun, KeptRuns
from gridcade.storage.replays import encode_replay
from gridcade.storage.score_keys import score_key
from gridcade.storage.scores import ScoreStore, daily_seed
from gridcade.web.manifest import (
    OWN,
    REPLAY,
    key_to_link,
    options_from_link,
    options_to_link,
    read_manifest,
    replay_in,
)

LONGEST_SEED = 4000  # In digits, as on the command line.


class BrowserHost:
    """`root` holds the page's unpacked archive. `link` is what its address asks for, as JSON."""

    def __init__(
        self, stage: Stage, mixer: Mixer, root: str, home: str, link: str, language: str = ENGLISH
    ) -> None:
        self._language = language
        self.display, self._speaker = BrowserDisplay(stage), BrowserSpeaker(mixer)
        self._root, self._scores = Path(root), ScoreStore(Path(home))
        self._manifest = read_manifest(self._root)
        self._link: dict[str, str] = json.loads(link)
        self._definition = self._manifest.definition(self._root) if self._manifest.game else None
        self.link_is_damaged = False
        try:
            self._check_link()
        except (KeyError, GridcadeError):
            self._link, self.link_is_damaged = {}, True
        self._seed = _seed_in(self._link.get("seed", self._manifest.seed))
        self._saved: tuple[Attempt, int] | None = None  # And at which tick.
        self._app = App((), self.display, self._speaker, self._scores)

    def start(self, racing: bool = False) -> None:
        """Begin, or begin again. A page that shows a replay may be `racing` it."""
        self._app.close()
        self._speaker.loop(None)
        self.display.poll()  # Those keys were for the page's own buttons.
        self._app = App(self._screens(racing), self.display, self._speaker, self._scores)
        gc.freeze()

    def frame(self) -> float | None:
        """The seconds until the next is wanted, unless a key comes first. None is the end."""
        now = time.monotonic()
        with speaking(self._language):
            next_frame = self._app.frame(now)
        return None if next_frame is None else next_frame - now

    def status(self) -> str:
        """What the page's buttons show, as JSON."""
        controls = self._playing.definition.spec.controls if self._playing else ()
        with speaking(self._language):
            labels = {
                button: translated(each.label) for each in controls for button in each.buttons
            }
            sound = tr(NAMES[self._app.sound])
        status = {"labels": labels or None, "sound": sound, "canSave": bool(self._replay_shown())}
        return json.dumps(status | {"inMenu": isinstance(self._screen, Launcher)})

    def hide(self) -> None:
        """Pause, and store the run as if it were left: a hidden tab may be closed with no word."""
        self.display.lose_focus()
        if screen := self._playing:
            moment = screen.attempt, screen.attempt.run.ticks
            if moment != self._saved:
                self._saved = moment
                screen.attempt.save_so_far(screen.options)

    def replay(self) -> tuple[str, bytes]:
        """The run that is on the screen, and a name for its file."""
        shown = self._replay_shown()
        assert shown
        replay = shown()
        return f"{replay.game}-{replay.score}.replay", encode_replay(replay)

    def link(self) -> str:
        """What an address asks for to get what is on the screen, as JSON."""
        screen, link = self._screen, dict[str, object]()
        if isinstance(screen, Launcher) and isinstance(entry := screen.chosen, GameEntry):
            options = options_to_link(entry.definition, entry.options)
            link = {"game": entry.name, **options, "seed": entry.seed}
        elif isinstance(screen, PlayScreen):  # A race has its rival's options, which its key tells.
            attempt, definition = screen.attempt, screen.definition
            options = options_to_link(definition, screen.options) | key_to_link(attempt.scores_key)
            link = {"game": definition.spec.name, **options, "seed": attempt.run.setup.seed}
        elif shown := self._replay_shown():
            replay = shown()
            link = {"game": replay.game, **key_to_link(replay.options), "seed": replay.setup.seed}
        if self._definition:  # The page itself says the rest.
            link = {} if (self._root / REPLAY).exists() else {"seed": link.get("seed")}
        return json.dumps({name: str(value) for name, value in link.items() if value is not None})

    @property
    def _screen(self) -> Screen | None:
        return self._app.stack.running if self._app.stack else None

    @property
    def _playing(self) -> PlayScreen | None:
        return self._screen if isinstance(self._screen, PlayScreen) else None

    def _replay_shown(self) -> Callable[[], Replay] | None:
        match self._screen:
            case PlayScreen(attempt=attempt) if attempt.run.ticks:
                return lambda: attempt.run.replay(attempt.scores_key)
            case ReplayScreen(playback=playback):
                return lambda: playback.replay
            case Launcher(chosen=ListedRun(replay=load)):
                return load
        return None

    def _check_link(self) -> None:
        seed = _seed_in(self._link.get("seed", ""))
        if "game" in self._link and not self._definition:
            if self._link["game"] not in GAMES:
                raise KeyError(self._link["game"])
            definition = built_in(self._link["game"])
            definition.prepare(seed or 0, options_from_link(definition, self._link))

    def _screens(self, racing: bool) -> Iterator[Screen]:
        if definition := self._definition:
            if not (replay := replay_in(self._root, definition.spec)):
                yield from self._play(definition, self._manifest.chosen(definition, self._root))
            elif racing:
                yield from self._race(definition, replay)
            else:
                yield ReplayScreen(Playback(definition.spec, replay))
        elif (game := self._link.pop("game", "")) in GAMES:
            definition = built_in(game)
            yield from self._play(definition, options_from_link(definition, self._link))
            self._seed = _seed_in(self._manifest.seed)  # A friend's was for that game alone.
            yield Launcher(game, seed=self._seed, viewer=False)
        else:
            yield Launcher(seed=self._seed, viewer=False)

    def _race(self, definition: GameDefinition, replay: Replay) -> Iterator[Screen]:
        def suits(run: KeptRun) -> bool:
            same_seed = run.replay.setup.seed == replay.setup.seed
            return same_seed and run.rival is not None and run.rival.inputs == replay.inputs

        if resuming := self._resuming(definition, suits):
            yield resuming
        if not resuming or resuming.failed:
            yield PlayScreen(definition, {}, rival=replay)

    def _play(self, definition: GameDefinition, options: Options) -> Iterator[Screen]:
        def suits(run: KeptRun) -> bool:
            same_board = score_key(definition, run.options) == score_key(definition, options)
            # An old run does not say which seed it came from, so a page's own address offers it.
            may_be_ours = run.first_seed is None and "seed" not in self._link
            seeds = None, run.replay.setup.seed, run.first_seed
            return same_board and (self._seed in seeds or may_be_ours)

        if resuming := self._resuming(definition, suits):
            yield resuming
        if not resuming or resuming.failed:
            yield PlayScreen(definition, options, self._seed)

    def _resuming(self, game: GameDefinition, suits: Callable[[KeptRun], bool]) -> Resuming | None:
        """The screen that goes on with a kept run, if one suits."""
        try:
            found = KeptRuns(game, self._scores).latest(suits)
        except FileError:
            return None
        return Resuming(game, *found) if found else None


def explain(error: BaseException, root: str) -> str:
    """An error in plain words, with its line if that is in a user's own game."""
    if isinstance(error, GridcadeError):
        return str(error).replace(f"{root}/{OWN}/", "")
    theirs = [
        f"{Path(frame.filename).name}, line {frame.lineno}: {frame.line}\n"
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(Path(root, OWN))
    ]
    return "".join([*theirs[-1:], *traceback.format_exception_only(error)]).strip()


def _seed_in(text: str) -> int | None:
    if text == "daily":
        return daily_seed()
    if text and not (text.isdecimal() and len(text) <= LONGEST_SEED):
        raise GridcadeError(
            f"The link's seed is {text[:40]!r}. A seed is a whole number, or daily."
        )
    return int(text) if text else None
