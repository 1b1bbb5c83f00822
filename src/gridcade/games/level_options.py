"""The options that say how the file of `--level` is read."""

from gridcade.formats.level_files import load_tile_level
from gridcade.games.definition import Option, Options
from gridcade.levels.level import Level

SOLID = Option(
    name="solid",
    kind="text",
    metavar="WHAT",
    help="What is wall: characters or values, dark or light in a picture, or a map's layer.",
    needs="level",
)
MAP = Option(
    name="map",
    kind="text",
    metavar="NAME",
    help="Which level, in a file of several.",
    needs="level",
)


def chosen_level(options: Options) -> Level:
    return load_tile_level(options["level"], solid=options["solid"], map=options["map"])
