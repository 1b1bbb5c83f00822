"""Kruskal's and Eller's sets, in colours. A set is the cells and passages that are joined so far.

When two sets meet, the larger takes the smaller over. Colours are given out in hindsight, so that
sets which ever lie side by side differ wherever there are colours enough.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from gridcade.app.visualizer.maze_palette import SET, SET_COLORS
from gridcade.app.visualizer.maze_timeline import Change

Carved = tuple[int, Sequence[int]]  # A passage and its two cells, or a cell and none.


def colored_sets(
    openings: Iterable[Carved], around: Callable[[int], Iterable[int]]
) -> list[list[Change]]:
    """The changes of a step for each opening that is new. `around` gives a cell's neighbours."""
    sets = _Sets(around)
    steps = [step for opening in openings if (step := sets.open(*opening))]
    colors = sets.colors()
    return [[(place, SET + colors[name]) for place, name in step] for step in steps]


class _Sets:
    """A set is named after the opening that began it."""

    def __init__(self, around: Callable[[int], Iterable[int]]) -> None:
        self._around = around
        self._set_of: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}  # One that was taken over keeps its last list.
        self._beside: defaultdict[int, set[int]] = defaultdict(set)

    def open(self, place: int, cells: Sequence[int]) -> list[tuple[int, int]]:
        """The places that change their set, each with the new one's name."""
        if place in self._set_of:
            return []
        met = dict.fromkeys(self._set_of[cell] for cell in cells if cell in self._set_of)
        name, *smaller = sorted(met, key=lambda name: -len(self._members[name])) or [place]
        joining = [member for other in smaller for member in self._members[other]]
        joining += [*(cell for cell in cells if cell not in self._set_of), place]
        self._members.setdefault(name, []).extend(joining)
        self._set_of |= dict.fromkeys(joining, name)
        for near in (near for member in joining for near in self._around(member)):
            if (other := self._set_of.get(near, name)) != name:
                self._beside[name].add(other)
                self._beside[other].add(name)
        return [(member, name) for member in joining]

    def colors(self) -> dict[int, int]:
        """The sets that grow largest choose first, and take turns at the colours that are free."""
        colors: dict[int, int] = {}
        largest_first = sorted(self._members, key=lambda name: -len(self._members[name]))
        for rank, name in enumerate(largest_first):
            taken = Counter(colors.get(other) for other in self._beside[name])
            in_turn = [(rank + n) % len(SET_COLORS) for n in range(len(SET_COLORS))]
            colors[name] = min(in_turn, key=taken.__getitem__)
        return colors
