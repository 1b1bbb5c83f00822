"""Playing a game: title, pause, help, restart and the result, the same for every game."""

from collections.abc import Callable

from gridcade.app.attempt import Attempt
from gridcade.app.file_watcher import FileWatcher
from gridcade.app.keyboard import Keyboard
from gridcade.app.posters import draw_poster
from gridcade.app.question import Question
from gridcade.app.scene import draw_result, draw_run, race_line, score_line, summary_of, whole_size
from gridcade.app.screen import Screen
from gridcade.app.widgets import banner, dialog, key_bar, key_table
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.core.language import Phrase, tr, translated
from gridcade.core.options import Options
from gridcade.core.palette import Color
from gridcade.core.rng import fresh_seed
from gridcade.displays.keys import KeyEvent, MouseEvent, Phase
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.engine.input import ARROWS
from gridcade.engine.replay import Replay
from gridcade.games.definition import GameDefinition, mode_of
from gridcade.storage.kept_runs import LONG_RUN_MS
from gridcade.storage.score_keys import score_key

WATCH_MS = 200
RESULT_MS = 750  # How long a result stays before a game's own buttons can start again.
MASHING_MS = 250  # And how long those must have been left alone.
POSTER_MS = 60_000  # A title or an ending that is left alone stops moving.
HELP_KEY = ("?", Phrase("help"))  # It comes first, since the rest may not all fit.
MAIN_CONTROLS = 4  # Any more give way to pause and quit.
LEAVE = Phrase("Leave this run? It is kept, to continue later.")
GIVE_UP = Phrase("Give up this run? It ends with the score that it has.")
APP_KEYS = [
    ("P", Phrase("pause")),
    ("R", Phrase("retry")),
    ("Esc", Phrase("back")),
    ("Q", Phrase("quit")),
]


class PlayScreen(Screen):
    """Made before the display opens, so that a bad option or file is an ordinary error."""

    def __init__(
        self,
        definition: GameDefinition,
        options: Options,
        seed: int | None = None,
        *,
        bot: bool = False,
        rival: Replay | None = None,
        resumed: Attempt | None = None,
    ) -> None:
        self.definition, self.options = definition, {**definition.defaults, **options}
        self.tick_ms = definition.spec.tick_ms
        self._bot, self._rival, self._resumed = bot, rival, resumed
        self._paused = self._helping = False
        self._error = ""
        self._picture = Canvas()  # The game's own, as it was last drawn.
        self.notices: list[str] = []  # Shown until it is next played.
        self._since_watch_ms = self._over_ms = self._poster_ms = 0
        self._ready_ms = 0 if bot or resumed else definition.ready_ms
        self._watch = FileWatcher(() if resumed else definition.watched(self.options))
        # Whoever is editing a game's files wants to see the game, and any error in full.
        self._poster = None if self._watch.paths else definition.poster
        chosen = seed is not None or self.options.get("level") or rival or resumed
        self.on_title = bool(self._poster) and not (chosen or bot)
        if resumed:
            self._setup, self._scores_key = resumed.run.setup, resumed.scores_key
        elif rival:
            self._setup, self._scores_key = rival.setup, rival.options
        else:
            self._prepare(fresh_seed() if seed is None else seed)
        self._first_seed = resumed.first_seed if resumed else self._setup.seed
        self.definition = definition.in_mode(mode_of(self._setup))
        self.latest: Attempt | None = None  # The latest attempt in which anything happened.

    def open(self) -> None:
        self._begin(self._resumed)
        self.latest = self.attempt

    def close(self) -> None:
        self.attempt.leave(self.options)

    def press(self, event: KeyEvent) -> None:
        waiting = self._paused or self._helping
        if self.on_title and not waiting and (event.button or event.key == "enter"):
            self.on_title = event.phase is not Phase.PRESS  # The launcher's Enter may repeat.
            if self.on_title or event.button not in ARROWS:
                return
        if not self.on_title:
            self._ready_ms = 0
        if self.attempt.run.over and event.button in self.definition.again_buttons and not waiting:
            self._ask_for_another(event)
        elif event.button and not waiting:
            if self._keyboard.reports_releases != self.app.display.reports_releases:
                self._let_go()  # A Windows console shows which kind it is only when a key comes.
            self._keyboard.press(event)
        elif event.phase is Phase.PRESS:
            self._command(event.key, waiting)

    def release(self, event: KeyEvent) -> None:
        self._keyboard.release(event)

    def mouse(self, event: MouseEvent) -> None:
        if not self.definition.spec.pointer:
            return
        if self._moving or event.phase is not Phase.PRESS:
            self._keyboard.point(self._picture.under(event.x, event.y), event.phase)
        elif self._paused or self._helping:
            self._paused = self._helping = False
        else:
            self._ask_for_another(KeyEvent("space"))

    def interrupt(self) -> None:
        self._paused |= not (self.attempt.run.over or self._bot or self.on_title)
        self._let_go()

    def tick(self) -> None:
        self._reload_saved_files()
        self._poster_ms = self._poster_ms + self.tick_ms if self._shows_poster else 0
        if self._ready_ms > 0 and not self.on_title:
            self._ready_ms -= self.tick_ms
        elif self._moving:
            self.latest = self.attempt
            self.notices.clear()
            self.attempt.step(self._keyboard.take())
            if self.attempt.run.over:
                self.attempt.end()
        elif self.attempt.run.over:
            self._over_ms += self.tick_ms

    def wanted_size(self) -> tuple[int, int]:
        return whole_size(self.attempt.run)

    def draw(self, canvas: Canvas) -> None:
        attempt, run = self.attempt, self.attempt.run
        ghost = attempt.ghost.run if attempt.ghost and not attempt.ghost.finished else None
        moving, ready = self._moving, self._ready_ms <= 0
        picture = draw_run(run, canvas, moving=moving and ready, ghost=ghost)
        attempt.races |= bool(picture.racers)
        self._take_in(picture, canvas)

        if self._helping and not self.covered:
            self._draw_help(canvas)
        elif run.over:
            self._draw_ending(canvas)
        elif self.on_title and self._poster:
            name = f"{tr(self.definition.title)} · {tr(mode_of(self._setup), context='option')}"
            lines = [name, tr(self.definition.blurb), *map(tr, self.notices)]
            start = tr("Press Enter to start")
            draw_poster(canvas, self._poster, Status.PLAYING, self._poster_ms / 1000, lines, start)
        elif self._paused and not self.covered:
            lines = [tr("Seed {seed}", seed=run.setup.seed), *map(tr, self.notices)]
            go_on = tr("Press Enter to go on") if canvas.touch else tr("Press P to go on")
            dialog(canvas, tr("Paused"), lines, prompt=go_on, keys=["enter"])
        elif not ready:
            middle = canvas.width // 2, canvas.height // 6 * 2
            words = tr("Get ready!")
            canvas.text(f" {words} ", *middle, Color.INK, background=Color.YELLOW, align="center")
        if self._error:
            banner(canvas, self._error, Color.RED)
        controls = self._keyboard.legend() if moving and not self._bot else []
        keys = [HELP_KEY, *controls[:MAIN_CONTROLS], *APP_KEYS, *controls[MAIN_CONTROLS:]]
        if self.on_title or run.over:  # Neither pauses, and a title has nothing to retry.
            keys = [HELP_KEY, *APP_KEYS[1 if run.over else 2 :]]
        key_bar(canvas, keys, note=self._note())

    def is_still(self) -> bool:
        if self._watch.paths or (self._shows_poster and self._poster_ms < POSTER_MS):
            return False
        left_alone = self._keyboard.is_idle and not (self._bot or self.attempt.ghost)
        return not self._moving or (left_alone and self.definition.waits_for_player(self._setup))

    def acts_at_next_tick(self, event: KeyEvent | MouseEvent) -> bool:
        return self._moving and isinstance(event, KeyEvent) and event.button is not None

    @property
    def _moving(self) -> bool:
        waiting = self.on_title or self._paused or self._helping or self.covered
        return not (waiting or self.attempt.run.over)

    @property
    def _shows_poster(self) -> bool:
        return bool(self._poster) and (self.on_title or self.attempt.run.over)

    def _take_in(self, picture: Canvas, canvas: Canvas) -> None:
        """What the game has asked for, besides its picture: music and clicks."""
        self._picture, canvas.captions = picture, picture.captions
        canvas.picture = picture if self._moving else None
        canvas.music(None if self._paused or self._helping or self.covered else picture.track)
        if self.on_title and not self._helping:
            layer = canvas.overlay or canvas
            layer.targets.append((Rect(0, 0, layer.width, layer.height - LINE), ["enter"]))
        self.wants_mouse = self.definition.spec.pointer or self.on_title or bool(picture.targets)

    def _ask_for_another(self, event: KeyEvent) -> None:
        """A button that was meant for the run's last moment must not wipe its result away."""
        if event.phase is Phase.PRESS and self._over_ms >= RESULT_MS:
            self._restart(fresh_seed())
        else:
            self._over_ms = min(self._over_ms, RESULT_MS - MASHING_MS)

    def _command(self, key: str, waiting: bool) -> None:
        over = self.attempt.run.over
        if key == "q":
            self._ask(tr("Quit"), self._leaving_question(), self.app.quit)
        elif key == "?":
            self._helping = not self._helping
        elif key == "r":
            self._ask(tr("Retry"), GIVE_UP, lambda: self._restart(self._setup.seed))
        elif key == "escape" and not self._helping:
            self._ask(tr("Back"), self._leaving_question(), self.finish)
        elif waiting and key in ("p", "enter", "space", "escape"):
            self._paused = self._helping = False
        elif key == "enter" and over:
            self._restart(fresh_seed())
        elif key in ("p", "enter") and not (over or self.on_title):
            self._paused = True

    def _leaving_question(self) -> str:
        return LEAVE if self.attempt.can_be_set_aside else GIVE_UP

    def _ask(self, title: str, question: str, end: Callable[[], None]) -> None:
        """A stray key must not end or leave a long run."""
        run = self.attempt.run
        if run.over or self._bot or run.ticks * self.tick_ms < LONG_RUN_MS:
            end()
        else:  # Enter is a gamepad's Start.
            self.app.show(Question(title, tr(question), end, enter_is_yes=True))

    def _prepare(self, seed: int) -> None:
        self._setup = self.definition.prepare(seed, self.options)
        self._scores_key = self.definition.scores_key or score_key(
            self.definition, self.options, self._setup
        )

    def _begin(self, resumed: Attempt | None = None) -> None:
        key, scores = self._scores_key, self.app.scores
        self.attempt = resumed or Attempt(
            self.definition, self._setup, key, scores, bot=self._bot, rival=self._rival
        )
        self.attempt.first_seed = self._first_seed
        self._paused, self._helping = resumed is not None, False
        self._over_ms = 0
        self._let_go()

    def _restart(self, seed: int, *, keep_going_on_error: bool = False) -> None:
        """Start again; if the files are broken now, with the last good setup."""
        try:
            if not self._rival:
                if self.definition.reloaded and (keep_going_on_error or self._error):
                    self.definition = self.definition.reloaded(seed, self.options)
                    self.tick_ms = self.definition.spec.tick_ms
                self._prepare(seed)
            self._error = ""
        except GridcadeError as error:
            self._error = str(error)
            if keep_going_on_error:
                return
        self.attempt.end()
        self._begin()

    def _let_go(self) -> None:
        self._keyboard = Keyboard(
            self.definition.spec, reports_releases=self.app.display.reports_releases
        )

    def _reload_saved_files(self) -> None:
        self._since_watch_ms += self.tick_ms
        if self._since_watch_ms >= WATCH_MS:
            self._since_watch_ms = 0
            if self._watch.changed():
                self._watch = FileWatcher(self.definition.watched(self.options))
                self._restart(self._setup.seed, keep_going_on_error=True)
            if self.definition.reloaded:
                self._watch.add(self.definition.watched(self.options))

    def _note(self) -> str:
        if self._bot:
            return tr("The bot is playing")
        if self.attempt.trouble:
            return tr("Scores are off")
        if ghost := self.attempt.ghost:
            return tr("To beat {score}", score=ghost.replay.score)
        best = max(self.attempt.best or 0, self.attempt.run.game.score)
        return "" if self.attempt.best is None else tr("Best {score}", score=best)

    def _draw_ending(self, canvas: Canvas) -> None:
        attempt, run, poster = self.attempt, self.attempt.run, self._poster
        lines = [score_line(run, is_new_best=attempt.is_new_best)]
        if attempt.ghost:
            lines.append(race_line(run.game.score, attempt.ghost.replay.score))
        if attempt.trouble:
            lines.append(attempt.trouble)
        again = tr("Press Enter to race again") if self._rival else tr(self.definition.again)
        if poster is None:
            draw_result(run, canvas, lines, again)
            return
        won = self.definition.has_won(run.game) or (poster.endless and attempt.is_new_best)
        status, seconds = Status.WON if won else run.game.status, self._poster_ms / 1000
        draw_poster(canvas, poster, status, seconds, [*summary_of(run), *lines], again)

    def _draw_help(self, canvas: Canvas) -> None:
        keys = [
            *self._keyboard.legend(),
            ("WASD HJKL", tr("work as arrows")),
            ("P", tr("pause")),
            ("R", tr("retry seed {seed}", seed=self._setup.seed)),
            ("M", tr("all sound, effects only, or none")),
            ("F11", tr("full screen, in a window")),
            ("Esc", tr("back")),
            ("Q", tr("quit")),
        ]
        about = [line for line in (translated(self.definition.blurb), self.attempt.trouble) if line]
        title = translated(self.definition.title)
        dialog(canvas, title, [*about, "", *key_table(keys)], prompt=tr("Press ? to go on"))
