import unicodedata
from bisect import bisect
from itertools import groupby

import pytest
from support.mazes import is_perfect

from gridcade import GridcadeError, generate_maze, shortest_path
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.mazes.words.layout import word_for
from gridcade.levels.mazes.words.letters import strokes_of

WORDS = ["ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ0123456789", "Zoë-Åsa O'Ł", "-'", "I", "쌍둥이 권혜원"]


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize("grade", [1, 6])
def test_the_one_way_passes_every_letter_in_order(word, grade):
    maze = generate_maze(word=word, difficulty=grade, seed=1)
    assert is_perfect(maze)
    lefts = word_for(word, grade).stencil.parts
    way = [bisect(lefts, pos.x // 2 - 0.5) for pos in shortest_path(maze, maze.start, maze.exit)]
    visits = [letter for letter, _ in groupby(way)]
    assert visits == list(range(1, len(word.replace(" ", "")) + 1))


@pytest.mark.parametrize("algorithm", CARVERS)
def test_any_algorithm_that_follows_masks_carves_a_word(algorithm):
    assert is_perfect(generate_maze(word="Bo", algorithm=algorithm, seed=1))


def test_every_letter_of_hangul_has_strokes():
    initials, vowels, finals = range(0, 19 * 588, 588), range(0, 588, 28), range(28)
    assert all(strokes_of(chr(ord("가") + n)) for n in (*initials, *vowels, *finals))


@pytest.mark.parametrize("word", ["Zoë", "민준"])
def test_a_word_is_the_same_however_it_was_typed(word):
    typed = f" {unicodedata.normalize('NFD', word.lower())} "
    assert generate_maze(word=typed, seed=1) == generate_maze(word=word, seed=1)


def test_its_recipe_makes_the_maze_again():
    maze = generate_maze(word="Mia", difficulty=2)
    assert generate_maze(**{k: v for k, v in maze.recipe.items() if k != "generator"}) == maze


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"word": "Bartholomew Jo"}, "at most 12 letters, and this has 13"),
        ({"word": "A迷"}, "cannot draw '迷'"),
        ({"word": " "}, "some letters"),
        ({"word": "A", "grid": "hex"}, "made of squares"),
        ({"word": "A", "mask": "star"}, "its own shape"),
        ({"word": "A", "algorithm": "eller"}, "these can"),
    ],
)
def test_a_bad_word_is_refused_with_its_cause(options, message):
    with pytest.raises(GridcadeError, match=message):
        generate_maze(**options)


@pytest.mark.parametrize("name", ["김민준", "최하윤", "황보람", "Christopher"])
def test_from_grade_three_no_usual_name_is_only_traced(name):
    cells = word_for(name, 3).cells
    assert sum(len(near) > 2 for near in cells.neighbours) > len(cells.places) / 2


def test_a_very_long_name_stays_thin_for_a_child():
    cells = word_for("남궁황보람", 3).cells
    assert sum(len(near) > 2 for near in cells.neighbours) < len(cells.places) / 2
