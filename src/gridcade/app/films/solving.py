"""The film of a solver, or of two side by side: the search, the way back, and the verdict.

A beat is one visit, with all that the solver finds from there. So in a race, the solver that
visits fewer places finishes first.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise, repeat
from math import ceil
from typing import Any

import numpy as np

from gridcade.app.films.film import Film
from gridcade.app.films.maze_looks import (
    EXIT,
    FILLED,
    FRONTIER,
    KEY,
    LATEST,
    LOCK,
    SHADES,
    START,
    VISITED,
    WAY,
)
from gridcade.app.films.maze_reel import Change, MazeBoard, MazeReel, in_beats
from gridcade.app.films.reel import Act, Meaning
from gridcade.core.language import Phrase, tr
from gridcade.levels.solvers import SOLVERS
from gridcade.levels.solvers.graph import Graph, Place
from gridcade.levels.solvers.notebook import Deed, Notebook

SEARCH_SECONDS, WAY_SECONDS, ENDING_SECONDS = 12, 1.5, 3

ENDS = Meaning((START,), Phrase("start")), Meaning((EXIT,), Phrase("exit"))
LOCKS = Meaning((LOCK, KEY), Phrase("locks and keys"))
NOW, THE_WAY = Meaning((LATEST,), Phrase("now")), Meaning((WAY,), Phrase("way"))
MEANINGS = {
    Deed.FIND: Meaning((FRONTIER,), Phrase("frontier")),
    Deed.VISIT: Meaning((VISITED, VISITED + SHADES - 1), Phrase("visited")),
    Deed.FILL: Meaning((FILLED,), Phrase("filled")),
}
NO_WAY = Phrase("No way leads from the start to an exit.")
ROUND_AN_ISLAND = Phrase("It went all the way round this wall, and no exit lies beside it.")


def solving_film(
    graph: Graph[Any], board: MazeBoard, solvers: Sequence[str], *later_legs: Graph[Any]
) -> Film:
    """Where there are keys to fetch, `graph` leads to the first, and `later_legs` go on from it."""
    stories = [search_acts(graph, board, name, SEARCH_SECONDS, *later_legs) for name in solvers]
    if len(stories) > 1:  # The winner's way appears at once, while the other goes on.
        stories = [[acts[0], acts[-1]] for acts in stories]
    return Film(*map(MazeReel, solvers, [board] * len(solvers), stories))


def search_acts(
    graph: Graph[Any], board: MazeBoard, solver: str, seconds: float, *later_legs: Graph[Any]
) -> list[Act]:
    legs = graph, *later_legs
    way, notebooks = SOLVERS[solver].solve_legs(legs, watched=True)
    shortest, _ = SOLVERS["astar"].solve_legs(legs)
    search = _search(SOLVERS[solver].idea, legs, board, notebooks, seconds)
    ended = replace(search, legend=[meaning for meaning in search.legend if meaning is not NOW])
    if way is None or shortest is None:
        return [search, ended.result(ROUND_AN_ISLAND if shortest else NO_WAY, ENDING_SECONDS)]

    steps_back = pairwise([*reversed(way), way[0]])
    places, kinds, beats = in_beats(
        [
            [
                *((place, WAY) for place in board.between(spot, before)),
                (board.place_of(spot), WAY + board.arrow(spot, before)),
            ]
            for spot, before in steps_back
        ]
    )
    bare = board.finished()[places]
    kinds = np.where(np.isin(bare, LOCKS.kinds), bare, kinds)
    searched = ended.result(Phrase("Follow the trail back from the exit."), WAY_SECONDS)
    legend = THE_WAY, *searched.legend
    tracing = replace(searched, places=places, kinds=kinds, beats=beats, legend=legend)
    verdict = _verdict(graph, way, shortest, by_keys=bool(later_legs))
    return [search, tracing, tracing.result(verdict, ENDING_SECONDS)]


def _search(
    caption: str,
    legs: Sequence[Graph[Place]],
    board: MazeBoard,
    notebooks: Sequence[Notebook[Place]],
    seconds: float,
) -> Act:
    bare = board.finished()
    (opening, *changes), *later = map(_beats, legs, repeat(board), notebooks)
    before = bare.copy()
    for place, kind in opening:
        before[place] = kind
    last = [opening, *changes]
    for beats_of_leg in later:  # Each search begins by wiping away the one before.
        found, first, *rest = beats_of_leg
        wiped = [(place, bare[place]) for place in dict(chain(*last))]
        changes += [[*wiped, *found, *first], *rest]
        last = beats_of_leg
    counts = _counts(notebooks)
    noted = [each for notebook in notebooks for each in notebook.deeds]
    deeds = {deed for deed, _, _ in noted}
    # A search hops about its frontier, and only a walker's visits come from somewhere.
    walks = any(deed is Deed.VISIT and whence is not None for deed, _, whence in noted)

    def tally(beat: int) -> tuple[str, str]:
        visited, waiting = counts[beat]
        visits = tr("visited {count:,}", count=visited)
        if walks:
            return visits, tr("walked {count:,}", count=max(0, beat - 1))
        return visits, tr("frontier {count:,}", count=waiting)

    places, kinds, beats = in_beats(changes)
    legend = NOW, *(meaning for deed, meaning in MEANINGS.items() if deed in deeds), *ENDS
    if LOCK in bare:
        legend += (LOCKS,)
    act = Act(caption, before, places, kinds, seconds, beats=beats, shows_ends=True)
    return replace(act, legend=legend, tally=tally)


def _beats(graph: Graph[Place], board: MazeBoard, notebook: Notebook[Place]) -> list[list[Change]]:
    """The changes of each visit. Before them come those of whatever was found beforehand."""
    turns = sum(deed is not Deed.FIND for deed, _, _ in notebook.deeds)
    beats: list[list[Change]] = [[]]
    arrows: dict[Place, int] = {}
    visited: set[Place] = set()
    for deed, spot, came_from in notebook.deeds:
        if came_from is not None:
            arrows[spot] = board.arrow(spot, came_from)
        place, arrow = board.place_of(spot), arrows.get(spot, 0)
        if deed is Deed.FIND:
            way_in = [] if came_from is None else board.between(spot, came_from)
            found = [*((link, FRONTIER) for link in way_in), (place, FRONTIER + arrow)]
            beats[-1][-1:-1] = found  # The visit stays last.
            continue
        kind, joined = FILLED, graph.neighbours(spot)
        if deed is Deed.VISIT:
            visited.add(spot)
            kind = VISITED + (len(beats) - 1) * SHADES // turns
            joined = [near for near in joined if near in visited]
        passages = [(link, kind) for near in joined for link in board.between(spot, near)]
        beats.append([*passages, (place, kind + arrow)])
    return beats


def _counts(notebooks: Sequence[Notebook[Place]]) -> list[tuple[int, int]]:
    """The places visited and those in the frontier: at first, and after each beat."""
    counts, earlier = [], 0
    for notebook in notebooks:
        visited: set[Place] = set()
        frontier: set[Place] = set()
        for deed, spot, _ in notebook.deeds:
            if deed is Deed.FIND:
                frontier.add(spot)
            else:
                counts.append((earlier + len(visited), len(frontier)))
                frontier.discard(spot)
                visited.add(spot)
        earlier += len(visited)
    return [*counts, (earlier, len(frontier))]


def _verdict(
    graph: Graph[Place], way: Sequence[Place], shortest: Sequence[Place], *, by_keys: bool
) -> str:
    length, least = (sum(graph.cost(*step) for step in pairwise(each)) for each in (way, shortest))
    steps = len(way) - 1
    if length > least:
        excess = ceil(100 * (length - least) / least)
        return Phrase(
            "Solved in {steps:,} steps, {excess:,}% too long.", steps=steps, excess=excess
        )
    if by_keys:  # Each leg is a shortest way, but another order of keys might be shorter.
        return Phrase("Solved in {steps:,} steps, by way of the keys.", steps=steps)
    if steps == 1:
        return Phrase("Solved in 1 step.")
    return Phrase("Solved in {steps:,} steps, a shortest way.", steps=steps)
