"""All that a worksheet says. Each is whole, with its numbers in braces, and is measured when set.

The title is not here: it is an option, whose default is in `ExportOptions`.
"""

NAME = "Name"
ANSWERS = "Answers"
PAGE = "Page {page} of {pages}"

MAZE = "Maze {number}"
DUNGEON = "Dungeon {number}"
GRADE = "Difficulty {grade}"
SEED = "seed {seed}"
START = "Start"
FINISH = "Finish"
FLAG_TO_STAIRS = "Go from the flag to the stairs."
DOT_TO_STAR = "Go from the dot to the star."
DOT_TO_ARROW = "Go from the dot to the arrow."
ARROW_TO_STAR = "Go from the arrow to the star."
BRIDGES = "Paths run on under the bridges."

ONE_PUZZLE = "One puzzle"
PUZZLES = "{count:,} puzzles"
GRADES = "Difficulty {lowest} to {highest}"
OWNER = "This book belongs to"
TICK_OFF = "Colour in a circle for each one that you solve."
ANSWERS_BEGIN = "The answers begin on page {page}."
