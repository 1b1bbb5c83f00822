"""The public names, gathered from their layers."""

from gridcade.core.errors import GridcadeError as GridcadeError
from gridcade.core.geometry import Direction as Direction
from gridcade.core.geometry import Pos as Pos
from gridcade.core.geometry import Rect as Rect
from gridcade.formats.blueprints import load_blueprint as load_blueprint
from gridcade.formats.bullet_files import load_bullets as load_bullets
from gridcade.formats.level_files import load_level as load_level
from gridcade.formats.level_files import save_level as save_level
from gridcade.formats.level_files import save_levels as save_levels
from gridcade.formats.masks import load_mask as load_mask
from gridcade.formats.pattern_files import load_curve as load_curve
from gridcade.formats.pattern_files import load_pattern as load_pattern
from gridcade.formats.pattern_files import save_pattern as save_pattern
from gridcade.levels.colliders import colliders as colliders
from gridcade.levels.doors import doors as doors
from gridcade.levels.dungeons import generate_dungeon as generate_dungeon
from gridcade.levels.level import Level as Level
from gridcade.levels.level import Marker as Marker
from gridcade.levels.level import Room as Room
from gridcade.levels.mazes import generate_maze as generate_maze
from gridcade.levels.pathfinding import distance_map as distance_map
from gridcade.levels.pathfinding import shortest_path as shortest_path
from gridcade.patterns.curves.curve import Curve as Curve
from gridcade.patterns.pattern import Pattern as Pattern
from gridcade.patterns.pattern import Row as Row
