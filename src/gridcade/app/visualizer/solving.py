"""The animation of a solver, or of two side by side: the search, the way back, and the verdict.

A step is one visit, with all that the solver finds from there. So in a race, the solver that
visits fewer places finishes first.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise, repeat
from math import ceil
from typing import Any

import numpy as np

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.board import Board
from gridcade.app.visualizer.maze_palette import (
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
from gridcade.app.visualizer.maze_timeline import Change, MazeTimeline, in_steps
from gridcade.app.visualizer.timeline import Clip, LegendEntry
from gridcade.core.language import Phrase, tr
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.graph import Graph, Node
from gridcade.levels.pathfinding.solvers.trace import SearchEvent, SearchTrace

SEARCH_SECONDS, WAY_SECONDS, ENDING_SECONDS = 12, 1.5, 3

ENDS = LegendEntry((START,), Phrase("start")), LegendEntry((EXIT,), Phrase("exit"))
LOCKS = LegendEntry((LOCK, KEY), Phrase("locks and keys"))
NOW, THE_WAY = LegendEntry((LATEST,), Phrase("now")), LegendEntry((WAY,), Phrase("way"))
LEGEND_ENTRIES = {
    SearchEvent.FIND: LegendEntry((FRONTIER,), Phrase("frontier")),
    SearchEvent.VISIT: LegendEntry((VISITED, VISITED + SHADES - 1), Phrase("visited")),
    SearchEvent.FILL: LegendEntry((FILLED,), Phrase("filled")),
}
NO_WAY = Phrase("No way leads from the start to an exit.")
ROUND_AN_ISLAND = Phrase("It went all the way round this wall, and no exit lies beside it.")


def solving_animation(
    legs: Sequence[Graph[Any]], board: Board, solvers: Sequence[str]
) -> Animation:
    """There is a leg to each key that must be fetched, and a last one to an exit."""
    searches = [search_clips(legs, board, name, SEARCH_SECONDS) for name in solvers]
    if len(searches) > 1:  # The winner's way appears at once, while the other goes on.
        searches = [[clips[0], clips[-1]] for clips in searches]
    return Animation(*map(MazeTimeline, solvers, [board] * len(solvers), searches))


def search_clips(
    legs: Sequence[Graph[Any]], board: Board, solver: str, seconds: float
) -> list[Clip]:
    way, traces = SOLVERS[solver].solve_legs(legs, watched=True)
    shortest, _ = SOLVERS["astar"].solve_legs(legs)
    search = _search(SOLVERS[solver].idea, legs, board, traces, seconds)
    ended = replace(search, legend=[entry for entry in search.legend if entry is not NOW])
    if way is None or shortest is None:
        return [search, ended.result(ROUND_AN_ISLAND if shortest else NO_WAY, ENDING_SECONDS)]

    steps_back = []
    for node, before in pairwise([*reversed(way), way[0]]):
        passages = [(place, WAY) for place in board.between(node, before)]
        steps_back.append([*passages, (board.place_of(node), WAY + board.arrow(node, before))])
    places, kinds, steps = in_steps(steps_back)
    bare = board.finished()[places]
    kinds = np.where(np.isin(bare, LOCKS.kinds), bare, kinds)
    searched = ended.result(Phrase("Follow the trail back from the exit."), WAY_SECONDS)
    legend = THE_WAY, *searched.legend
    tracing = replace(searched, places=places, kinds=kinds, steps=steps, legend=legend)
    verdict = _verdict(legs[0], way, shortest, by_keys=len(legs) > 1)
    return [search, tracing, tracing.result(verdict, ENDING_SECONDS)]


def _search(
    caption: str,
    legs: Sequence[Graph[Node]],
    board: Board,
    traces: Sequence[SearchTrace[Node]],
    seconds: float,
) -> Clip:
    bare = board.finished()
    (opening, *changes), *later = map(_steps, legs, repeat(board), traces)
    before = bare.copy()
    for place, kind in opening:
        before[place] = kind
    last = [opening, *changes]
    for steps_of_leg in later:  # Each search begins by wiping away the one before.
        found, first, *rest = steps_of_leg
        wiped = [(place, bare[place]) for place in dict(chain(*last))]
        changes += [[*wiped, *found, *first], *rest]
        last = steps_of_leg
    counts = _counts(traces)
    noted = [each for trace in traces for each in trace.events]
    events = {event for event, _, _ in noted}
    # A search hops about its frontier, and only a walker's visits come from somewhere.
    walks = any(event is SearchEvent.VISIT and whence is not None for event, _, whence in noted)

    def stats(step: int) -> tuple[str, str]:
        visited, waiting = counts[step]
        visits = tr("visited {count:,}", count=visited)
        if walks:
            return visits, tr("walked {count:,}", count=max(0, step - 1))
        return visits, tr("frontier {count:,}", count=waiting)

    places, kinds, steps = in_steps(changes)
    legend = NOW, *(entry for event, entry in LEGEND_ENTRIES.items() if event in events), *ENDS
    if LOCK in bare:
        legend += (LOCKS,)
    clip = Clip(caption, before, places, kinds, seconds, steps=steps, shows_ends=True)
    return replace(clip, legend=legend, stats=stats)


def _steps(graph: Graph[Node], board: Board, trace: SearchTrace[Node]) -> list[list[Change]]:
    """The changes of each visit. Before them come those of whatever was found beforehand."""
    turns = sum(event is not SearchEvent.FIND for event, _, _ in trace.events)
    steps: list[list[Change]] = [[]]
    arrows: dict[Node, int] = {}
    visited: set[Node] = set()
    for event, node, came_from in trace.events:
        if came_from is not None:
            arrows[node] = board.arrow(node, came_from)
        place, arrow = board.place_of(node), arrows.get(node, 0)
        if event is SearchEvent.FIND:
            way_in = [] if came_from is None else board.between(node, came_from)
            found = [*((link, FRONTIER) for link in way_in), (place, FRONTIER + arrow)]
            steps[-1][-1:-1] = found  # The visit stays last.
            continue
        kind, joined = FILLED, graph.neighbours(node)
        if event is SearchEvent.VISIT:
            visited.add(node)
            kind = VISITED + (len(steps) - 1) * SHADES // turns
            joined = [near for near in joined if near in visited]
        passages = [(link, kind) for near in joined for link in board.between(node, near)]
        steps.append([*passages, (place, kind + arrow)])
    return steps


def _counts(traces: Sequence[SearchTrace[Node]]) -> list[tuple[int, int]]:
    """The places visited and those in the frontier: at first, and after each step."""
    counts, earlier = [], 0
    for trace in traces:
        visited: set[Node] = set()
        frontier: set[Node] = set()
        for event, node, _ in trace.events:
            if event is SearchEvent.FIND:
                frontier.add(node)
            else:
                counts.append((earlier + len(visited), len(frontier)))
                frontier.discard(node)
                visited.add(node)
        earlier += len(visited)
    return [*counts, (earlier, len(frontier))]


def _verdict(
    graph: Graph[Node], way: Sequence[Node], shortest: Sequence[Node], *, by_keys: bool
) -> str:
    length, least = (sum(graph.cost(*move) for move in pairwise(each)) for each in (way, shortest))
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
