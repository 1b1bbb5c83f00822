"""The animation of a solver, or of two side by side: the search, the way back, and the verdict.

A beat is one visit, with all that the solver finds from there. So in a race, the solver that
visits fewer places finishes first.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise, repeat
from math import ceil
from typing import Any

import numpy as np

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.maze_looks import (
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
from gridcade.app.visualizer.maze_timeline import Change, MazeBoard, MazeTimeline, in_beats
from gridcade.app.visualizer.timeline import Act, Meaning
from gridcade.core.language import Phrase, tr
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.graph import Graph, Place
from gridcade.levels.pathfinding.solvers.trace import SearchEvent, SearchTrace

SEARCH_SECONDS, WAY_SECONDS, ENDING_SECONDS = 12, 1.5, 3

ENDS = Meaning((START,), Phrase("start")), Meaning((EXIT,), Phrase("exit"))
LOCKS = Meaning((LOCK, KEY), Phrase("locks and keys"))
NOW, THE_WAY = Meaning((LATEST,), Phrase("now")), Meaning((WAY,), Phrase("way"))
MEANINGS = {
    SearchEvent.FIND: Meaning((FRONTIER,), Phrase("frontier")),
    SearchEvent.VISIT: Meaning((VISITED, VISITED + SHADES - 1), Phrase("visited")),
    SearchEvent.FILL: Meaning((FILLED,), Phrase("filled")),
}
NO_WAY = Phrase("No way leads from the start to an exit.")
ROUND_AN_ISLAND = Phrase("It went all the way round this wall, and no exit lies beside it.")


def solving_animation(
    graph: Graph[Any], board: MazeBoard, solvers: Sequence[str], *later_legs: Graph[Any]
) -> Animation:
    """Where there are keys to fetch, `graph` leads to the first, and `later_legs` go on from it."""
    stories = [search_acts(graph, board, name, SEARCH_SECONDS, *later_legs) for name in solvers]
    if len(stories) > 1:  # The winner's way appears at once, while the other goes on.
        stories = [[acts[0], acts[-1]] for acts in stories]
    return Animation(*map(MazeTimeline, solvers, [board] * len(solvers), stories))


def search_acts(
    graph: Graph[Any], board: MazeBoard, solver: str, seconds: float, *later_legs: Graph[Any]
) -> list[Act]:
    legs = graph, *later_legs
    way, traces = SOLVERS[solver].solve_legs(legs, watched=True)
    shortest, _ = SOLVERS["astar"].solve_legs(legs)
    search = _search(SOLVERS[solver].idea, legs, board, traces, seconds)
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
    traces: Sequence[SearchTrace[Place]],
    seconds: float,
) -> Act:
    bare = board.finished()
    (opening, *changes), *later = map(_beats, legs, repeat(board), traces)
    before = bare.copy()
    for place, kind in opening:
        before[place] = kind
    last = [opening, *changes]
    for beats_of_leg in later:  # Each search begins by wiping away the one before.
        found, first, *rest = beats_of_leg
        wiped = [(place, bare[place]) for place in dict(chain(*last))]
        changes += [[*wiped, *found, *first], *rest]
        last = beats_of_leg
    counts = _counts(traces)
    noted = [each for trace in traces for each in trace.events]
    events = {event for event, _, _ in noted}
    # A search hops about its frontier, and only a walker's visits come from somewhere.
    walks = any(event is SearchEvent.VISIT and whence is not None for event, _, whence in noted)

    def tally(beat: int) -> tuple[str, str]:
        visited, waiting = counts[beat]
        visits = tr("visited {count:,}", count=visited)
        if walks:
            return visits, tr("walked {count:,}", count=max(0, beat - 1))
        return visits, tr("frontier {count:,}", count=waiting)

    places, kinds, beats = in_beats(changes)
    legend = NOW, *(meaning for event, meaning in MEANINGS.items() if event in events), *ENDS
    if LOCK in bare:
        legend += (LOCKS,)
    act = Act(caption, before, places, kinds, seconds, beats=beats, shows_ends=True)
    return replace(act, legend=legend, tally=tally)


def _beats(graph: Graph[Place], board: MazeBoard, trace: SearchTrace[Place]) -> list[list[Change]]:
    """The changes of each visit. Before them come those of whatever was found beforehand."""
    turns = sum(event is not SearchEvent.FIND for event, _, _ in trace.events)
    beats: list[list[Change]] = [[]]
    arrows: dict[Place, int] = {}
    visited: set[Place] = set()
    for event, spot, came_from in trace.events:
        if came_from is not None:
            arrows[spot] = board.arrow(spot, came_from)
        place, arrow = board.place_of(spot), arrows.get(spot, 0)
        if event is SearchEvent.FIND:
            way_in = [] if came_from is None else board.between(spot, came_from)
            found = [*((link, FRONTIER) for link in way_in), (place, FRONTIER + arrow)]
            beats[-1][-1:-1] = found  # The visit stays last.
            continue
        kind, joined = FILLED, graph.neighbours(spot)
        if event is SearchEvent.VISIT:
            visited.add(spot)
            kind = VISITED + (len(beats) - 1) * SHADES // turns
            joined = [near for near in joined if near in visited]
        passages = [(link, kind) for near in joined for link in board.between(spot, near)]
        beats.append([*passages, (place, kind + arrow)])
    return beats


def _counts(traces: Sequence[SearchTrace[Place]]) -> list[tuple[int, int]]:
    """The places visited and those in the frontier: at first, and after each beat."""
    counts, earlier = [], 0
    for trace in traces:
        visited: set[Place] = set()
        frontier: set[Place] = set()
        for event, spot, _ in trace.events:
            if event is SearchEvent.FIND:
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
