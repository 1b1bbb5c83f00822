"""The options of a dungeon, for the command line and the launcher."""

from gridcade.core.options import Option
from gridcade.levels.dungeons.layout.shapes import SHAPES
from gridcade.levels.dungeons.option_values import ALL_LAYOUTS, WIDEST_CORRIDOR
from gridcade.levels.dungeons.request import DEFAULT_LOOPS, DEFAULT_SIZE

DUNGEON_OPTIONS = {
    option.name: option
    for option in (
        Option(
            name="size",
            kind="size",
            help="Tiles across and down, walls included.",
            usual="{}x{}, or to suit the rooms".format(*DEFAULT_SIZE),
        ),
        Option(
            name="layout",
            kind="choice",
            help="How the rooms are placed and joined.",
            default="scatter",
            usual="scatter; compact for a plan",
            choices=ALL_LAYOUTS,
        ),
        Option(
            name="rooms",
            kind="count",
            help="Exactly this many rooms.",
            usual="to suit the size",
            limits=(1, None),
        ),
        Option(
            name="loops",
            kind="share",
            help="The share of neighbouring rooms that get a second way between them.",
            default=DEFAULT_LOOPS,
        ),
        Option(name="locks", kind="count", help="Locked doors, each with its key.", default=0),
        Option(
            name="shapes",
            kind="text",
            metavar="NAME,...",
            help=f"The rooms' shapes: {', '.join(SHAPES)}, or all.",
        ),
        Option(
            name="corridor_width",
            kind="count",
            help="In tiles.",
            default=1,
            limits=(1, WIDEST_CORRIDOR),
        ),
        *(
            Option(
                name=name,
                kind="text",
                metavar="N|LOW-HIGH",
                help="So many in each generated room but the start.",
                usual="by the room's role",
            )
            for name in ("monsters", "treasures")
        ),
        Option(
            name="blueprint",
            kind="text",
            metavar="FILE.toml",
            help="Your own plan, rooms and options; `gridcade new FILE.toml` starts one.",
        ),
    )
}
