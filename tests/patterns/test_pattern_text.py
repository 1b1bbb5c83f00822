from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.patterns import EXAMPLE, patterns

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.patterns.text import format_pattern, parse_pattern


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff2 \r\n30 0 \r\n4 10 1000 1 \r\n5 7 500 1",
        "2\r30 0\r4 10 1000 1\r5 7 500 1\r\x1a",
        "\n\n2\n\n30\t0\n \t\n4\t10\t1000\t1\n5\xa07\u3000500 +1\n\n",
        "2,,,\n30,0,,\n,,,\n4, 10, 1000, 1\n5;7;500;1;\n",
        '"2"\n"30","0"\n"4","10","1000","1"\n"5","7","500","1"\n',
        "# 급강하 1 2 3\n2 // Zeilen # 4\n30 0# départ // 5\n4 10 1000 1//\n5 7 500 1 #\x85 6",
        "2\n30 0\nDown 10 1000 1\nDOWN_LEFT 7 500 1",
        "２\n３０ ０\n４ １０ １０００ １\n５ ７ ５００ １",
        "2\n30 0\n04 10 1000 1\ndown-left 7 500 1",
    ],
)
def test_what_people_type_reads_like_the_clean_file(typed):
    assert parse_pattern(typed) == parse_pattern(EXAMPLE)


def test_a_pause_takes_time_an_empty_row_none_and_a_negative_distance_goes_back():
    pattern = parse_pattern("3\n5 5\n6 4 300 0\n0 0 500 1\n4 3 200 -1")
    assert pattern.waypoints == (Pos(5, 5), Pos(5, 5), Pos(5, 2))
    assert pattern.times == (0, 1200, 1200, 1800)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# nothing\n", None, "empty"),
        ("PNG\r\n\0\0", None, "not a text file"),
        ("\n3\n0 0\n4 1 1 1", 2, "change it to 1, or add 2"),
        ("1\n0 0\n4 1 1 1\n4 1 1 1", 1, "change it to 2, or remove 1"),
        ("100001\n0 0", 1, "limit of 100,000"),
        ("0", 1, "the start is missing"),
        ("30 0\n4 1 1 1", 1, "add that line above"),
        ("1\n4 1 1 1", 2, "add the start above"),
        ("My dive\n1\n0 0\n4 1 1 1", 1, "put # before"),
        ("1\r\n0 0\r\n\r\n8 1 1 1", 4, "use 0 to 7"),
        ("1\r0 0\r-1 1 1 1", 3, "use 0 to 7"),
        ("1\n0 0\nsideways 1 1 1", 3, "such as down-left"),
        ("1\n0 0\n4 10 1000", 3, "add the distance"),
        ("1\n0 0\n4 10 1000 1.5", 3, "round it"),
        ("1\n0 0\n4 10 1000 1,5", 3, "no comma"),
        ("1\n0 0\n4 10 1_000 1", 3, "whole number"),
        ("1\n0 0\n4 -10 1000 1", 3, "make the distance negative"),
        ("1\n0 0\n4 10 -1 1", 3, "write 0 or more"),
        ("1\n0 0\n4 2147483648 1 1", 3, "32 bits"),
        ("1\n0 0\n4 1 1 " + "9" * 5000, 3, "32 bits"),
        ("1 " * 6000, 1, "longer than the limit"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_gets_its_line_and_the_way_to_mend_it(text, line, words):
    with pytest.raises(FileError, match=words) as caught:
        parse_pattern(text, "dive.txt")
    assert (caught.value.path, caught.value.line) == ("dive.txt", line)


@given(patterns)
def test_the_plain_form_reads_back(pattern):
    assert parse_pattern(format_pattern(pattern)) == pattern


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(0, len(EXAMPLE)), st.text() | st.text("0189-+.,;/# \n\r²٣down"))
def test_arbitrary_text_raises_only_our_own_error(place, noise):
    for text in noise, EXAMPLE[:place] + noise + EXAMPLE[place:]:
        with suppress(FileError):
            pattern = parse_pattern(text)
            assert parse_pattern(format_pattern(pattern)) == pattern
