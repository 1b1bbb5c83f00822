"""Kruskal's and Eller's sets, in colours. A set is the tiles that are joined so far.

When two sets meet, the larger takes the smaller over. Colours are given out in hindsight, so that
sets which ever lie side by side differ wherever there are colours enough.
"""

from collections import Counter, defaultdict

from gridcade.app.films.maze_reel import SET, SET_COLORS, Change
from gridcade.levels.mazes.journal import Journal


def colored_sets(journal: Journal, stride: int) -> list[list[Change]]:
    """The changes of each beat: one for each passage or cell that the journal opens."""
    sets = _Sets(stride)
    beats = [beat for place in journal.places if (beat := sets.open(place))]
    colors = sets.colors()
    return [[(place, SET + colors[name]) for place, name in beat] for beat in beats]


class _Sets:
    """A set is named after its first tile."""

    def __init__(self, stride: int) -> None:
        self._stride = stride
        self._set_of: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}  # One that was taken over keeps its last list.
        self._beside: defaultdict[int, set[int]] = defaultdict(set)

    def open(self, place: int) -> list[tuple[int, int]]:
        """Open a cell, or a passage with its two cells. Gives the tiles that changed their set."""
        if place in self._set_of:
            return []
        y, x = divmod(place, self._stride)
        along = 1 if y % 2 else self._stride
        cells = [] if x % 2 and y % 2 else [place - along, place + along]
        met = [self._set_of[cell] for cell in cells if cell in self._set_of]
        name, *smaller = sorted(met, key=lambda name: -len(self._members[name])) or [place]
        joining = [tile for other in smaller for tile in self._members[other]]
        joining += [*(cell for cell in cells if cell not in self._set_of), place]
        self._members.setdefault(name, []).extend(joining)
        self._set_of |= dict.fromkeys(joining, name)
        for tile in joining:
            for step in (-2, 2, -2 * self._stride, 2 * self._stride):
                if (other := self._set_of.get(tile + step, name)) != name:
                    self._beside[name].add(other)
                    self._beside[other].add(name)
        return [(tile, name) for tile in joining]

    def colors(self) -> dict[int, int]:
        """The sets that grow largest choose first, and take turns at the colours that are free."""
        colors: dict[int, int] = {}
        largest_first = sorted(self._members, key=lambda name: -len(self._members[name]))
        for rank, name in enumerate(largest_first):
            taken = Counter(colors.get(other) for other in self._beside[name])
            in_turn = [(rank + n) % len(SET_COLORS) for n in range(len(SET_COLORS))]
            colors[name] = min(in_turn, key=taken.__getitem__)
        return colors
