"""Each game, and the screens around it.

What would take a bot minutes to reach is set up by hand, since only the look is in question.
"""

from dataclasses import replace
from itertools import product

from gridcade.app.play import PlayScreen
from gridcade.app.replay_screen import ReplayScreen
from gridcade.app.resuming import Resuming
from gridcade.core.geometry import Pos
from gridcade.engine.game import Status
from gridcade.engine.input import Button, Input
from gridcade.engine.replay import Playback
from gridcade.games.built_in import GAMES, built_in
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
from gridcade.games.shooter.rules import StagePart
from gridcade.storage.kept_runs import LONG_RUN_MS, KeptRuns
from support.screens import opened, tap
from support.tour.steps import ERROR, ends, playing, pressing

MODES = ("classic", "arcade")
HIGH_SCORE = 123_456


def around_each_game():
    for name, mode, releases in product(GAMES, MODES, (True, False)):
        screen, game = playing(name, mode, releases=releases)
        yield screen
        yield from pressing(screen, "? ? p p")
        yield from ends(screen, game, [Status.LOST])
        screen.attempt.best, game.score = 1, HIGH_SCORE
        yield from ends(
            screen, game, [Status.LOST] if name == "runner" else [Status.LOST, Status.WON]
        )


def titles():
    for name, mode in product(GAMES, MODES):
        yield opened(PlayScreen(built_in(name), {"mode": mode}))


def leaving_and_coming_back():
    screen, _ = playing("maze")
    tap(screen, "right", "down")
    for _ in range(LONG_RUN_MS // screen.tick_ms):
        screen.tick()
    screen.app.display.prepare = lambda canvas: setattr(canvas, "touch", True)
    yield from pressing(screen, "q n")
    del screen.app.display.prepare
    yield from pressing(screen, "q n r n escape y")
    runs = KeptRuns(screen.definition, screen.app.scores)
    kept = runs.load(path := runs.paths()[0])
    resuming = opened(Resuming(screen.definition, path, kept, passed_over=True))
    yield resuming
    while not resuming.done:
        tap(resuming, "z")
    yield resuming.app.stack.top
    changed = replace(kept.replay, checksums=[0] * len(kept.replay.checksums))
    yield from pressing(
        opened(Resuming(screen.definition, path, kept._replace(replay=changed))), "x x"
    )

    for replay in kept.replay, changed:
        replay_screen = opened(
            ReplayScreen(Playback(screen.definition.spec, replay), leads_back=replay is changed)
        )
        yield from pressing(replay_screen, "end space space")
    race = opened(PlayScreen(screen.definition, {}, rival=kept.replay))
    yield race
    race.attempt.trouble = ERROR
    for lead in -1, 0, 1:
        race.attempt.run.game.score = kept.replay.score + lead
        yield from ends(race, race.attempt.run.game)
    watched, game = playing("runner", bot=True)
    watched.attempt.run.spec = replace(watched.definition.spec, summary=None)
    yield from ends(watched, game)
    watched.app.display.size = lambda wanted=None: (40, 20)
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
            for part in StagePart.WARNING, StagePart.BOSS:
                while game.part is not part:
                    game.step(Input())
                yield screen
            yield from ends(screen, game, [Status.LOST])
            game.part, game.part_ms = StagePart.CLEARED, 2000
            yield screen
    game.has_won, game.part = True, StagePart.ENCORE
    yield screen
    yield from ends(screen, game, [Status.WON])
    game._begin_round()
    yield screen
    yield from ends(screen, game, [Status.WON])
    game.stage_ms = 60_000
    for name in "FORMATION_BONUS", "PHASE_BONUS", "BOMB_EARNED":
        game.log.recent.clear()
        game.log.note(shooter.EventKind[name], Pos(0, 0), "12,000")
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
        yield from pressing(screen, "tab tab c c c")
    screen, game = playing("dungeon")
    game.floor.locks = {Pos(0, key): key for key in range(1, 5)}
    game.hero.keys, game.score = [1, 2], HIGH_SCORE // 10
    news = [
        *((name, Pos(0, 0), "") for name in ("SEAL", "CLEAR", "UNLOCK")),
        *(("LOCKED", middle_of(tile), "") for tile in game.floor.locks),
        *(("LOOT", Pos(0, 0), kind) for kind in ("key", "blade", "vessel")),
    ]
    for name, pos, subject in news:
        game.log.note(crawler.EventKind[name], pos, subject)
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
        game.log.note(crawler.EventKind[name], Pos(0, 0), subject)
        yield screen

    game.log.recent.clear()
    room = game.floor.room_at(game.hero.tile)
    game.seal = Seal(room, [], [], [], game.log.tick)
    for kind in delve_hud._ADVICE:
        game.fight.monsters, game.fight.met = [], {}
        game.fight.wake(Statue(kind, game.hero.tile))
        yield screen
