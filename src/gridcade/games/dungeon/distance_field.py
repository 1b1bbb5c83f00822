"""How many steps each tile near by is from the hero. Monsters walk down it.

One search serves every monster. A chaser walks toward smaller numbers, and a mage toward larger.
"""

from gridcade.core.geometry import FOUR_STEPS, Pos, Rect
from gridcade.levels.level import Grid, Level
from gridcade.levels.pathfinding import distance_map


class DistanceField:
    def __init__(self, blocked: Grid, source: Pos, within: Rect, only: Grid | None = None) -> None:
        """It spreads over `within`, or over `only` those tiles of it that are true."""
        self.source = source
        self.area = area = within.clipped(Rect(0, 0, blocked.shape[1], blocked.shape[0]))
        shut = blocked[area.slices] if only is None else blocked[area.slices] | ~only
        self.steps = distance_map(Level(shut), source - (area.x, area.y))

    def at(self, tile: Pos) -> int | None:
        """The steps from a tile to the hero, or None if the field does not reach it."""
        left, top, width, height = self.area
        x, y = tile.x - left, tile.y - top
        steps: int = self.steps.item(y, x) if 0 <= x < width and 0 <= y < height else -1
        return None if steps < 0 else steps

    def around(self, tile: Pos) -> list[tuple[int, Pos]]:
        """The neighbours that it reaches, each after its number of steps."""
        neighbours = (tile + step for step in FOUR_STEPS)
        return [(steps, near) for near in neighbours if (steps := self.at(near)) is not None]

    def tiles(self, fewest: int, most: int) -> list[Pos]:
        """Every tile that is so many steps away."""
        ys, xs = ((self.steps >= fewest) & (self.steps <= most)).nonzero()
        return list(map(Pos, (xs + self.area.x).tolist(), (ys + self.area.y).tolist()))
