"""The dungeon crawler's options."""

from dataclasses import replace

from gridcade.app.cabinets.cabinet import Cabinet, Option, Options
from gridcade.app.cabinets.level_file import MAP, SOLID, chosen_level
from gridcade.core.errors import FileError
from gridcade.engine.game import Setup
from gridcade.games.dungeon import SPEC
from gridcade.games.dungeon.playable import why_unplayable
from gridcade.games.dungeon.tuning import DIFFICULTIES
from gridcade.levels.dungeons import ALL_LAYOUTS


def prepare(seed: int, options: Options) -> Setup:
    tuning = replace(DIFFICULTIES[options["difficulty"]], layout=options["layout"])
    if not options["level"]:
        return Setup(seed=seed, tuning=tuning)
    level = chosen_level(options)
    if problem := why_unplayable(level):
        raise FileError(options["level"], problem)
    # Someone's own level has the monsters that they put there, and no waves of others.
    only_floor = replace(tuning.floors[0], waves=())
    return Setup(seed=seed, tuning=replace(tuning, floors=(only_floor,)), level=level)


CABINET = Cabinet(
    spec=SPEC,
    title="Dungeon",
    blurb="Clear the rooms, find the keys and go down three floors to face the Warden.",
    prepare=prepare,
    options=(
        Option(
            name="difficulty",
            kind="choice",
            help="Your hearts, and how tough and quick the monsters are.",
            default="normal",
            choices=tuple(DIFFICULTIES),
        ),
        Option(
            name="layout",
            kind="choice",
            help="How the rooms are placed and joined.",
            default="scatter",
            choices=ALL_LAYOUTS,
        ),
        Option(
            name="level",
            kind="file",
            help="Play a level file as the only floor.",
            instead_of=("layout",),
        ),
        SOLID,
        MAP,
    ),
    again="Press Enter for a new dungeon",
)
