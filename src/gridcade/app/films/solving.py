"""The film of a solver, or of two side by side: the search, the way back, and the verdict.

A beat is one visit, with all that the solver finds from there. So in a race, the solver that
visits fewer tiles finishes first.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

import numpy as np

from gridcade.app.films.film import Film
from gridcade.app.films.maze_reel import (
    EXIT,
    FILLED,
    FRONTIER,
    LATEST,
    SHADES,
    START,
    VISITED,
    WAY,
    Change,
    MazeReel,
    in_beats,
)
from gridcade.app.films.reel import ARROW, Act, Meaning, check_watchable
from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.levels.mazes.site import FLOOR, WALL
from gridcade.levels.paths import shortest_path
from gridcade.levels.solvers import SOLVERS
from gridcade.levels.solvers.notebook import Deed, Notebook
from gridcade.levels.solvers.tiles import TileGround

SEARCH_SECONDS, WAY_SECONDS, ENDING_SECONDS = 12, 1.5, 3

ENDS = Meaning((START,), "start"), Meaning((EXIT,), "exit")
NOW, THE_WAY = Meaning((LATEST,), "now"), Meaning((WAY,), "way")
MEANINGS = {
    Deed.FIND: Meaning((FRONTIER,), "frontier"),
    Deed.VISIT: Meaning((VISITED, VISITED + SHADES - 1), "visited"),
    Deed.FILL: Meaning((FILLED,), "filled"),
}
NO_WAY = "No way leads from the start to an exit."
ROUND_AN_ISLAND = "It has gone all the way round this wall, and no exit lies beside it."


def solving_film(ground: TileGround, solvers: Sequence[str]) -> Film:
    check_watchable(ground.level.width, ground.level.height)
    reels = []
    for solver in solvers:
        acts = search_acts(ground, solver, SEARCH_SECONDS)
        # In a race, the winner's way appears at once, while the other goes on.
        reels.append(MazeReel(solver, ground.level, [acts[0], acts[-1]] if solvers[1:] else acts))
    return Film(*reels)


def search_acts(ground: TileGround, solver: str, seconds: float) -> list[Act]:
    level, notebook = ground.level, Notebook[Pos](watched=True)
    way = SOLVERS[solver].solve(ground, notebook)
    search = _search(SOLVERS[solver].idea, ground, notebook, seconds)
    shortest = shortest_path(level, level.start, level.exits, diagonal=ground.diagonal)
    ended = replace(search, legend=[each for each in search.legend if each is not NOW])
    if way is None or shortest is None:
        return [search, ended.result(ROUND_AN_ISLAND if shortest else NO_WAY, ENDING_SECONDS)]

    searched = ended.result("Follow the trail back from the exit.", WAY_SECONDS)
    back = way[::-1]
    tracing = replace(
        searched,
        places=np.array([y * level.width + x for x, y in back]),
        kinds=np.array([WAY + _arrow(*step) for step in pairwise([*back, way[0]])]),
        legend=(THE_WAY, *searched.legend),
    )
    return [search, tracing, tracing.result(_verdict(ground, way, shortest), ENDING_SECONDS)]


def _search(caption: str, ground: TileGround, notebook: Notebook[Pos], seconds: float) -> Act:
    level = ground.level
    turns = sum(deed is not Deed.FIND for deed, _, _ in notebook.deeds)
    beats: list[list[Change]] = [[]]  # The first has whatever is found before any visit.
    arrows: dict[Pos, int] = {}
    frontier: set[Pos] = set()
    visited: set[Pos] = set()
    counts = [(0, 0)]
    for deed, pos, came_from in notebook.deeds:
        if came_from:
            arrows[pos] = _arrow(pos, came_from)
        place, arrow = pos.y * level.width + pos.x, arrows.get(pos, 0)
        if deed is Deed.FIND:
            frontier.add(pos)
            beats[-1].insert(-1, (place, FRONTIER + arrow))  # The visit stays last.
        else:
            frontier.discard(pos)
            visited.add(pos)
            kind = FILLED if deed is Deed.FILL else VISITED + (len(beats) - 1) * SHADES // turns
            beats.append([(place, kind + arrow)])
            counts.append((0, 0))
        counts[-1] = len(visited), len(frontier)

    before = np.where(level.walls.ravel(), WALL, FLOOR).astype(np.uint16)
    for place, kind in beats[0]:
        before[place] = kind
    deeds = {deed for deed, _, _ in notebook.deeds}

    def tally(beat: int) -> tuple[str, str]:
        tiles, waiting = counts[beat]
        if Deed.FIND in deeds:
            return f"visited {tiles:,}", f"frontier {waiting:,}"
        return f"visited {tiles:,}", f"walked {max(0, beat - 1):,}"

    places, kinds, ends = in_beats(beats[1:])
    legend = NOW, *(meaning for deed, meaning in MEANINGS.items() if deed in deeds), *ENDS
    return Act(
        caption,
        before,
        places,
        kinds,
        seconds,
        legend=legend,
        tally=tally,
        shows_ends=True,
        beats=ends,
    )


def _arrow(pos: Pos, came_from: Pos) -> int:
    """It points back toward where the solver came from."""
    if came_from == pos:
        return 0
    return ARROW * (1 + EIGHT_STEPS.index(came_from - pos))


def _verdict(ground: TileGround, way: Sequence[Pos], shortest: Sequence[Pos]) -> str:
    length, least = (sum(ground.cost(*step) for step in pairwise(each)) for each in (way, shortest))
    steps = len(way) - 1
    if length > least:
        return f"Solved in {steps:,} steps, {ceil(100 * (length - least) / least):,}% too long."
    return "Solved in 1 step." if steps == 1 else f"Solved in {steps:,} steps, a shortest way."
