"""The launcher, its shelves and the films."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from gridcade.app.cabinets import GAMES
from gridcade.app.films.digging import digging_film
from gridcade.app.films.screen import FilmScreen
from gridcade.app.films.solving import solving_film
from gridcade.app.films.tile_board import TileBoard
from gridcade.app.launcher import Launcher
from gridcade.app.launcher.entries import FILM_ROOM
from gridcade.app.launcher.lessons import lesson
from gridcade.app.launcher.shelves import Shelf
from gridcade.app.scores import ScoreStore
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.levels.drawn import read_drawn_level
from gridcade.levels.dungeons import ALL_LAYOUTS, generate_dungeon, watch_dungeon
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.solvers import SOLVERS
from gridcade.levels.solvers.tiles import TileGraph
from gridcade.levels.walkthrough import legs, walkthrough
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
            if not isinstance(entry, Shelf):
                yield from every_choice(launcher, entry)
            tap(launcher, "down")
    launcher._error = ERROR
    yield launcher


def every_choice(launcher, entry):
    """The first dial decides which others there are."""
    for first in entry.dials[:1]:
        for _ in first.option.choices:
            first.turn(1)
            for dial in entry.dials[1:]:
                for _ in dial.option.choices or (False, True):
                    dial.turn(1)
                    yield launcher


def shelves():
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


def acts_of(film, **manner):
    screen = opened(FilmScreen(film, **manner))
    for _ in film.acts:
        film.beat = film.act.length
        yield screen
        film.skip()
    yield from pressing(screen, "space")


def films():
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
        yield from acts_of(lesson(options | {"diagonal": False}, 7, FILM_ROOM), another=list)

    Path("mine.txt").write_text("#####\n#...#\n#.Q.#\n#...#\n#####\n")
    Path("mine.toml").write_text('[[room]]\nfile = "mine.txt"\nmarkers.Q = "queen"\n')
    for blueprint in load_blueprint("mine.toml"), None:
        yield from acts_of(digging_film(watch_dungeon(100, 70, blueprint=blueprint, seed=7)))
    island = "#####..\n#S.....\n.......\n...#...\n....E..\n.......\n......."
    for drawing in "SE", "S#E", island:
        level = read_drawn_level(drawing, {}, "mine.txt")
        yield from acts_of(solving_film(TileGraph(level), TileBoard(level), ["wall-follower"]))
    locked = generate_dungeon(40, 25, locks=1, seed=7)
    first, *later = map(TileGraph, legs(locked, walkthrough(locked)))
    yield from acts_of(solving_film(first, TileBoard(locked), ["bfs"], *later))
