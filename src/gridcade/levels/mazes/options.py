"""The options of a maze, for the command line, the launcher and the studio."""

from gridcade.core.options import Option
from gridcade.levels.grids.grades import YOUNGEST
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.mazes import ALGORITHMS, ENDS

MAZE_OPTIONS = {
    option.name: option
    for option in (
        Option(
            name="grid",
            kind="text",
            metavar="NAME,...",
            help=f"The kind of cell: {', '.join(TILINGS)}. Several come up in turn.",
            default="square",
            choices=tuple(TILINGS),
        ),
        Option(
            name="size",
            kind="size",
            help="Tiles across and down, walls included; odd."
            " On other grids: cells, or a circle's rings.",
            usual="25, or to suit the grid, mask or difficulty",
        ),
        Option(
            name="difficulty",
            kind="grades",
            help="From 1, for a four-year-old, to 10, a full page. A range rises through --count.",
        ),
        Option(
            name="age",
            kind="count",
            help="Choose the difficulty for a child of this age.",
            limits=(YOUNGEST, None),
            instead_of=("difficulty",),
        ),
        Option(
            name="algorithm",
            kind="choice",
            help="How the maze is carved.",
            default="backtracker",
            choices=tuple(ALGORITHMS),
        ),
        Option(
            name="ends",
            kind="choice",
            help="Where the start and exit are.",
            usual="random; border in a PDF or with a difficulty",
            choices=tuple(ENDS),
        ),
        Option(
            name="braid",
            kind="share",
            help="The share of dead ends to remove.",
            default=0.0,
        ),
        Option(
            name="mask",
            kind="text",
            metavar="NAME|FILE,...",
            help=f"Fill this shape: {', '.join(SILHOUETTES)}, the dark part of a picture,"
            " or the # of a text drawing. Several come up in turn.",
        ),
        Option(
            name="word",
            kind="text",
            metavar="TEXT,...",
            help="Lead the maze through the letters of this word. Several give a maze each.",
            instead_of=("mask", "grid", "size"),
        ),
    )
}
