"""Square mazes of tiles, fast at any size. Each algorithm has a file, and carves a `CarvingGrid`.

All of them make a perfect maze, with exactly one way between any two places, inside a closed
border. Braiding and the choice of ends come afterwards. To learn an algorithm, read its plainer
twin in `grids/algorithms/`, which works on any grid.
"""

from gridcade.levels.mazes.algorithms import ALGORITHMS
from gridcade.levels.mazes.ends import ENDS
from gridcade.levels.mazes.generate import generate_maze

__all__ = ["ALGORITHMS", "ENDS", "generate_maze"]
