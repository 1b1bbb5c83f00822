"""A tour of every screen. Each leg yields a screen whenever its app has something new to show.

What would take a bot minutes to reach is set up by hand, since only the look is in question.
"""

from dataclasses import replace
from itertools import product
from pathlib import Path
from shutil import copy
from unittest.mock import patch

from gridcade.app.cabinets import GAMES, built_in
from gridcade.app.kept import LONG_RUN_MS, KeptRuns
from gridcade.app.play import PlayScreen
from gridcade.app.resuming import Resuming
from gridcade.app.theater import Theater
from gridcade.app.viewer.bullets import BulletView
from gridcade.app.viewer.document import Document
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.engine.game import Status
from gridcade.engine.input import Button, Input
from gridcade.engine.replay import Playback
from gridcade.formats.patterns import find_pattern
from gridcade.games.dungeon import events as crawler
from gridcade.games.dungeon.arcade import hud as delve_hud
from gridcade.games.dungeon.arcade import offers
from gridcade.games.dungeon.arcade.relics import WARES, Relic
from gridcade.games.dungeon.floor import Statue
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.rules import Seal
from gridcade.games.runner.arcade_course import Kind
from gridcade.games.runner.course import Species
from gridcade.games.shooter import events as shooter
from gridcade.games.shooter.rules import Chapter
from support.screens import opened, send, tap
from support.viewer import Viewer

BUNDLED_NAMES = [path.stem for folder in Document.bundled_folders for path in folder.iterdir()]
MODES = ("classic", "arcade")
HIGH_SCORE = 123_456
# The files that the tour opens, whose names are a user's own words.
OWN_WORDS = (
    *(f" {name} " for name in BUNDLED_NAMES),
    "dive",
    "galaga",
    "spiral",
    "mine",
    "txt",
    "svg",
)
ERROR = "!!"  # Errors stay English, so this stands in for one.


def playing(game, mode="classic", *, releases=True, bot=False, **options):
    screen = PlayScreen(built_in(game), {"mode": mode, **options}, 7, bot=bot)
    return opened(screen, reports_releases=releases), screen.attempt.run.game


def pressing(screen, keys):
    for key in keys.split():
        tap(screen, key)
        yield screen


def ends(screen, game, statuses=(Status.LOST, Status.WON)):
    for game.status in statuses:
        yield screen
    game.status = Status.PLAYING


def around_each_game():
    for name, mode, releases in product(GAMES, MODES, (True, False)):
        screen, game = playing(name, mode, releases=releases)
        yield screen
        yield from pressing(screen, "? ? p p")
        screen.attempt.best, game.score = 1, HIGH_SCORE
        yield from ends(
            screen, game, [Status.LOST] if name == "runner" else [Status.LOST, Status.WON]
        )


def leaving_and_coming_back():
    screen, _ = playing("maze")
    tap(screen, "right", "down")
    for _ in range(LONG_RUN_MS // screen.tick_ms):
        screen.tick()
    yield from pressing(screen, "q n r n escape y")
    runs = KeptRuns(screen.cabinet, screen.app.scores)
    kept = runs.load(path := runs.paths()[0])
    yield opened(Resuming(screen.cabinet, path, kept))
    changed = replace(kept.replay, checksums=[0] * len(kept.replay.checksums))
    yield from pressing(
        opened(Resuming(screen.cabinet, path, kept._replace(replay=changed))), "x x"
    )

    for replay in kept.replay, changed:
        theater = opened(
            Theater(Playback(screen.cabinet.spec, replay), leads_back=replay is changed)
        )
        yield from pressing(theater, "end space space")
    race = opened(PlayScreen(screen.cabinet, {}, rival=kept.replay))
    race.attempt.trouble = ERROR
    yield from ends(race, race.attempt.run.game)
    watched, game = playing("runner", bot=True)
    watched.attempt.run.spec = replace(watched.cabinet.spec, summary=None)
    yield from ends(watched, game)
    watched.app.display.size = lambda: (40, 20)
    yield watched


def maze():
    screen, run = playing("maze", "arcade")
    yield screen
    while run.number < len(run.arcade.stages):
        run._enter_next_maze()
        yield screen
    run.ticks_left = 1
    yield screen
    door = next(thing for thing in run.maze.things.values() if thing.kind == "lock")
    run.maze.player, run.maze.facing = door.pos - Pos(1, 0), Button.RIGHT
    yield screen
    run.maze.status = Status.WON
    yield screen


def runner():
    screen, game = playing("runner", "arcade")
    tap(screen, "x")
    hazard = game.course.hazards[0]
    for hazard.kind in Kind:
        yield screen
    hazard.is_news = False
    game.score = next(
        n for n in range(1, 99) if game.tuning.speed_at(n) > game.tuning.speed_at(n - 1)
    )
    yield screen
    bat = hazard.obstacles[0]
    bat.kind, bat.left = Species.BAT, game.tuning.dino_left
    yield from ends(screen, game, [Status.LOST])


def shooter_stages():
    for mode in MODES:
        screen, game = playing("shooter", mode)
        game.score, game.ship.shield_ms = HIGH_SCORE * 10, 4000
        for number in range(len(game.tuning.stages)):
            game._begin_stage(number)
            yield screen
            game.timetable, game.stage_ms = [], 60_000
            for chapter in Chapter.WARNING, Chapter.BOSS:
                while game.chapter is not chapter:
                    game.step(Input())
                yield screen
            yield from ends(screen, game, [Status.LOST])
            game.chapter, game.chapter_ms = Chapter.CLEARED, 2000
            yield screen
    game.has_won, game.chapter = True, Chapter.ENCORE
    yield screen
    yield from ends(screen, game, [Status.WON])
    game._begin_round()
    yield screen
    yield from ends(screen, game, [Status.WON])
    game.stage_ms = 60_000
    for name in "FORMATION_BONUS", "PHASE_BONUS", "BOMB_EARNED":
        game.log.recent.clear()
        game.log.note(shooter.Happening[name], Pos(0, 0), "12,000")
        yield screen
    game.script_fault = ERROR
    yield from ends(screen, game, [Status.LOST])


def dungeon_news():
    for mode in MODES:
        screen, game = playing("dungeon", mode)
        for depth in range(game.depths):
            game._arrive(depth)
            yield screen
            yield from ends(screen, game, [Status.LOST])
        yield from pressing(screen, "tab tab")
    screen, game = playing("dungeon")
    game.floor.locks = {Pos(0, key): key for key in range(1, 5)}
    game.hero.keys, game.score = [1, 2], HIGH_SCORE // 10
    news = [
        *((name, Pos(0, 0), "") for name in ("SEAL", "CLEAR", "UNLOCK")),
        *(("LOCKED", middle_of(tile), "") for tile in game.floor.locks),
        *(("LOOT", Pos(0, 0), kind) for kind in ("key", "blade", "vessel")),
    ]
    for name, pos, subject in news:
        game.log.note(crawler.Happening[name], pos, subject)
        yield screen


def dungeon_arcade():
    screen, game = playing("dungeon", "arcade")
    game.log.tick, game.score = 1000, HIGH_SCORE // 10
    for kind in "altar", "shop":
        game.floor.landmarks = {game.hero.tile: kind}
        yield screen
    game.floor.landmarks[Pos(0, 0)] = "altar"
    game.hero.relics, game.showing_map = list(Relic)[-7:], True
    yield screen
    game.showing_map = False
    for game.fight.last_harm in delve_hud._FATES:
        yield from ends(screen, game, [Status.LOST])

    deck = list(Relic)
    while deck:
        game.offer = offers.altar(deck)
        yield screen
    for relic in Relic:  # A shop's cards are narrower.
        game.offer = offers.shop([relic], game.arcade)
        game.offer.chosen, game.hero.coins = 3, 100 - game.hero.coins
        yield screen
    game.offer = None
    for name, subject in ("UNTOUCHED", ""), *(("GAIN", ware) for ware in WARES):
        game.log.note(crawler.Happening[name], Pos(0, 0), subject)
        yield screen

    game.log.recent.clear()
    room = game.floor.room_at(game.hero.tile)
    game.seal = Seal(room, [], [], [], game.log.tick)
    for kind in delve_hud._ADVICE:
        game.fight.monsters, game.fight.met = [], {}
        game.fight.wake(Statue(kind, game.hero.tile))
        yield screen


def pattern_viewer():
    def looking(viewer, keys):
        for key in keys.split():
            yield viewer.press(key).menu

    yield from looking(Viewer(), "2 1 down down")
    yield Viewer().press("1").type("mine").menu
    yield from looking(Viewer("dive"), "w l s ? x enter")
    yield Viewer("dive").press("enter").type("x").press("enter").menu
    viewer = Viewer("dive").press("s").wait(500)
    yield from looking(viewer, "space end tab enter escape + u n w y a escape q q")
    yield from looking(Viewer("dive"), "+ w n q q")
    with patch("gridcade.app.viewer.actions.Fight", side_effect=GridcadeError(ERROR)):
        yield from looking(Viewer("dive"), "f")
    with patch("gridcade.app.viewer.curves.editor.moved", side_effect=GridcadeError(ERROR)):
        yield from looking(Viewer("galaga"), "enter left")

    rows = Path(copy(find_pattern("dive"), "mine.txt"))
    for change in "\n# A remark.", ERROR:
        viewer = Viewer(rows).press("+")
        rows.write_text(rows.read_text() + change + "\n")
        viewer.menu.documents[0].explained = lambda error: ERROR
        yield viewer.wait().menu
        yield from looking(viewer, "w")
    rows.write_text("")
    yield from looking(viewer, "y")
    for steps in 40_000, 400_000, 90_000_000:
        rows.write_text(f"1\n0 0\n2 {steps} 1000 1\n")
        yield Viewer(rows).menu

    yield from looking(Viewer("galaga"), "? x u t down g t escape enter")
    Path("mine.txt").unlink()
    Path("mine.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9 9"/></svg>'
    )
    yield from looking(Viewer("mine.svg"), "down + w y")
    yield from looking(Viewer("mine.svg"), "down + w")
    for curve in "whirl", "loop-the-loop", "slalom":
        yield Viewer(copy(find_pattern(curve), "mine.txt")).menu


def bullet_viewer():
    viewer = Viewer("spiral", first=BulletView).wait(1000)
    for key in "space", "?", "x", "enter":
        yield viewer.press(key).menu


LEGS = (
    around_each_game,
    leaving_and_coming_back,
    maze,
    runner,
    shooter_stages,
    dungeon_news,
    dungeon_arcade,
    pattern_viewer,
    bullet_viewer,
)


def tour(legs=LEGS):
    """The name and the canvas of each stop. It writes files in the working folder."""
    for leg in legs:
        for number, screen in enumerate(leg()):
            send(screen)
            yield f"{leg.__name__} {number}", screen.app.display.canvas
