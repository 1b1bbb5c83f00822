"""All that a worksheet says. Each is whole, with its numbers in braces, and is measured when set.

The title is not here: it is an option, whose default is in `options.py`.
"""

from gridcade.core.language import Phrase

NAME = Phrase("Name")
ANSWERS = Phrase("Answers")
PAGE = Phrase("Page {page} of {pages}")

MAZE = Phrase("Maze {number}")
DUNGEON = Phrase("Dungeon {number}")
GRADE = Phrase("Difficulty {grade}")
SEED = Phrase("seed {seed}")
START = Phrase("Start")
FINISH = Phrase("Finish")
FLAG_TO_STAIRS = Phrase("Go from the flag to the stairs.")
KEYS_FIRST = Phrase("Each lock needs the key with its number.")
DOT_TO_STAR = Phrase("Go from the dot to the star.")
DOT_TO_ARROW = Phrase("Go from the dot to the arrow.")
ARROW_TO_STAR = Phrase("Go from the arrow to the star.")
BRIDGES = Phrase("Paths run on under the bridges.")

ONE_PUZZLE = Phrase("One puzzle")
PUZZLES = Phrase("{count:,} puzzles")
GRADES = Phrase("Difficulty {lowest} to {highest}")
OWNER = Phrase("This book belongs to")
TICK_OFF = Phrase("Colour in a circle for each one that you solve.")
ANSWERS_BEGIN = Phrase("The answers begin on page {page}.")
