"""Make mazes, dungeons and enemy paths, play them, and export them to your game engine.

The names below and those of `gridcade.kit` are public. Every other module may change.
"""

from importlib import import_module

TYPE_CHECKING = False  # Not from `typing`, which would load before the command is ready for Ctrl+C.

# ruff: noqa: F405
__all__ = [
    "Curve",
    "Direction",
    "GridcadeError",
    "Level",
    "Marker",
    "Pattern",
    "Pos",
    "Rect",
    "Room",
    "Row",
    "colliders",
    "distance_map",
    "doors",
    "generate_dungeon",
    "generate_maze",
    "load_blueprint",
    "load_bullets",
    "load_curve",
    "load_level",
    "load_mask",
    "load_pattern",
    "save_level",
    "save_levels",
    "save_pattern",
    "shortest_path",
]

if TYPE_CHECKING:
    from gridcade._library import *  # noqa: F403
else:
    # They load at first use, so that the command starts with only what it needs.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'gridcade' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module("gridcade._library"), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})
