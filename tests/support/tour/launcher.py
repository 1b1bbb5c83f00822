"""The launcher, its lists of runs and the animations."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from gridcade.app.launcher import Launcher
from gridcade.app.launcher.animations import chosen_animation
from gridcade.app.launcher.entries import ANIMATION_ROOM
from gridcade.app.launcher.run_lists import RunList
from gridcade.app.visualizer.digging import digging_animation
from gridcade.app.visualizer.screen import AnimationScreen
from gridcade.app.visualizer.solving import solving_animation
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.text.game_level import read_drawn_level
from gridcade.games.built_in import GAMES
from gridcade.levels.dungeons import generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.option_values import ALL_LAYOUTS
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.tiles import TileGraph
from gridcade.levels.pathfinding.walkthrough import legs, walkthrough
from gridcade.storage.scores import ScoreStore
from support.screens import opened, tap
from support.tour.steps import ERROR, playing, pressing


def menu():
    with (
        patch("gridcade.app.launcher.previews.fresh_seed", lambda: 7),
        patch("gridcade.app.launcher.entries.fresh_seed", lambda: 7),
    ):
        launcher = opened(Launcher())
        for entry in launcher._entries:
            yield from pressing(launcher, "right m escape")
            if not isinstance(entry, RunList):
                yield from every_choice(launcher, entry)
            tap(launcher, "down")
    launcher._error = ERROR
    yield launcher


def every_choice(launcher, entry):
    """The first picker decides which others there are."""
    for first in entry.pickers[:1]:
        for _ in first.option.choices:
            first.turn(1)
            for picker in entry.pickers[1:]:
                for _ in picker.option.choices or (False, True):
                    picker.turn(1)
                    yield launcher


def run_lists():
    scores = ScoreStore()
    for game in GAMES:
        screen, _ = playing(game, "arcade")
        tap(screen, "right")
        screen.close()
    replay = replace(screen.attempt.run.replay(), score=1_234_567)
    for monsters in range(1, 18):
        scores.keep(replace(replay, options=f"--monsters {monsters}"), counts=True, races=False)
    scores.kept_paths()[0][1].write_text("")
    launcher = opened(Launcher("shooter"))
    yield from pressing(launcher, "down enter x n escape down enter escape down enter")


def clips_of(animation, **manner):
    screen = opened(AnimationScreen(animation, **manner))
    for _ in animation.clips:
        animation.step = animation.clip.length
        yield screen
        animation.skip()
    yield from pressing(screen, "space")


def animations():
    lessons = [
        *({"subject": "carving", "method": name, "braid": True} for name in ALGORITHMS),
        *({"subject": "digging", "layout": name, "locks": 2} for name in ALL_LAYOUTS),
        *(
            {"subject": "solving", "solver": name, "against": rival, "level": "loops"}
            for name in SOLVERS
            for rival in ("nobody", "astar")
        ),
    ]
    for options in lessons:
        yield from clips_of(
            chosen_animation(options | {"diagonal": False}, 7, ANIMATION_ROOM), another=list
        )

    Path("mine.txt").write_text("#####\n#...#\n#.Q.#\n#...#\n#####\n")
    Path("mine.toml").write_text('[[room]]\nfile = "mine.txt"\nmarkers.Q = "queen"\n')
    for blueprint in load_blueprint("mine.toml"), None:
        yield from clips_of(digging_animation(watch_dungeon(100, 70, blueprint=blueprint, seed=7)))
    island = "#####..\n#S.....\n.......\n...#...\n....E..\n.......\n......."
    for drawing in "SE", "S#E", island:
        level = read_drawn_level(drawing, {}, "mine.txt")
        yield from clips_of(
            solving_animation([TileGraph(level)], TileBoard(level), ["wall-follower"])
        )
    locked = generate_dungeon(40, 25, locks=1, seed=7)
    graphs = list(map(TileGraph, legs(locked, walkthrough(locked))))
    yield from clips_of(solving_animation(graphs, TileBoard(locked), ["bfs"]))
