"""The film of a solver, or of two side by side: the search, the way back, and the verdict.

A beat is one visit, with all that the solver finds from there. So in a race, the solver that
visits fewer places finishes first.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import Any

from gridcade.app.films.film import Film
from gridcade.app.films.maze_looks import (
    EXIT,
    FILLED,
    FRONTIER,
    LATEST,
    SHADES,
    START,
    VISITED,
    WAY,
)
from gridcade.app.films.maze_reel import Change, MazeBoard, MazeReel, in_beats
from gridcade.app.films.reel import Act, Meaning
from gridcade.core.language import Phrase, tr
from gridcade.levels.solvers import SOLVERS, astar
from gridcade.levels.solvers.graph import Graph, Place
from gridcade.levels.solvers.notebook import Deed, Notebook

SEARCH_SECONDS, WAY_SECONDS, ENDING_SECONDS = 12, 1.5, 3

ENDS = Meaning((START,), Phrase("start")), Meaning((EXIT,), Phrase("exit"))
NOW, THE_WAY = Meaning((LATEST,), Phrase("now")), Meaning((WAY,), Phrase("way"))
MEANINGS = {
    Deed.FIND: Meaning((FRONTIER,), Phrase("frontier")),
    Deed.VISIT: Meaning((VISITED, VISITED + SHADES - 1), Phrase("visited")),
    Deed.FILL: Meaning((FILLED,), Phrase("filled")),
}
NO_WAY = Phrase("No way leads from the start to an exit.")
ROUND_AN_ISLAND = Phrase("It went all the way round this wall, and no exit lies beside it.")


def solving_film(graph: Graph[Any], board: MazeBoard, solvers: Sequence[str]) -> Film:
    stories = [search_acts(graph, board, solver, SEARCH_SECONDS) for solver in solvers]
    if len(stories) > 1:  # The winner's way appears at once, while the other goes on.
        stories = [[acts[0], acts[-1]] for acts in stories]
    return Film(*map(MazeReel, solvers, [board] * len(solvers), stories))


def search_acts(graph: Graph[Any], board: MazeBoard, solver: str, seconds: float) -> list[Act]:
    notebook = Notebook[Any](watched=True)
    way, shortest = SOLVERS[solver].solve(graph, notebook), astar.solve(graph, Notebook())
    search = _search(SOLVERS[solver].idea, graph, board, notebook, seconds)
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
    searched = ended.result(Phrase("Follow the trail back from the exit."), WAY_SECONDS)
    legend = THE_WAY, *searched.legend
    tracing = replace(searched, places=places, kinds=kinds, beats=beats, legend=legend)
    return [search, tracing, tracing.result(_verdict(graph, way, shortest), ENDING_SECONDS)]


def _search(
    caption: str, graph: Graph[Place], board: MazeBoard, notebook: Notebook[Place], seconds: float
) -> Act:
    (opening, *changes), counts = _beats(graph, board, notebook), _counts(notebook)
    before = board.finished()
    for place, kind in opening:
        before[place] = kind
    deeds = {deed for deed, _, _ in notebook.deeds}
    # A search hops about its frontier, and only a walker's visits come from somewhere.
    walks = any(deed is Deed.VISIT and whence is not None for deed, _, whence in notebook.deeds)

    def tally(beat: int) -> tuple[str, str]:
        visited, waiting = counts[beat]
        visits = tr("visited {count:,}", count=visited)
        if walks:
            return visits, tr("walked {count:,}", count=max(0, beat - 1))
        return visits, tr("frontier {count:,}", count=waiting)

    places, kinds, beats = in_beats(changes)
    legend = NOW, *(meaning for deed, meaning in MEANINGS.items() if deed in deeds), *ENDS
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


def _counts(notebook: Notebook[Place]) -> list[tuple[int, int]]:
    """The places visited and those in the frontier: at first, and after each beat."""
    visited: set[Place] = set()
    frontier: set[Place] = set()
    counts = []
    for deed, spot, _ in notebook.deeds:
        if deed is Deed.FIND:
            frontier.add(spot)
        else:
            counts.append((len(visited), len(frontier)))
            frontier.discard(spot)
            visited.add(spot)
    return [*counts, (len(visited), len(frontier))]


def _verdict(graph: Graph[Place], way: Sequence[Place], shortest: Sequence[Place]) -> str:
    length, least = (sum(graph.cost(*step) for step in pairwise(each)) for each in (way, shortest))
    steps = len(way) - 1
    if length > least:
        excess = ceil(100 * (length - least) / least)
        return Phrase(
            "Solved in {steps:,} steps, {excess:,}% too long.", steps=steps, excess=excess
        )
    if steps == 1:
        return Phrase("Solved in 1 step.")
    return Phrase("Solved in {steps:,} steps, a shortest way.", steps=steps)
