import pytest
from hypothesis import given, settings
from support.curves import EVERYTHING, timed_curves

from gridcade import GridcadeError
from gridcade.formats.pattern_edits import edited_curve_bytes
from gridcade.formats.pattern_files import decode_movement
from gridcade.patterns.curves.control_points import controls, moved, retimed
from gridcade.patterns.curves.text import format_curve, parse_curve


@settings(deadline=None)
@given(timed_curves)
def test_what_is_written_reads_back(curve):
    assert parse_curve(format_curve(curve)) == curve


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffSTART 1,2\r\n\r\nBézier (3,4) (5,6) (7,−8) 1.5 s Ease_In // dive\r\n",
        "start;1;2;;\rbezier;3;4;5;6;7;-8;easein;1500MS",
        '# A title\n"start","1","2"\nbezier:\t3.0 4 5 6 +7 -8 1500 ms ease-in',
    ],
)
def test_it_is_read_as_people_type_it(typed):
    clean = parse_curve("start 1 2\nbezier 3 4 5 6 7 -8 1500ms ease-in")
    assert decode_movement(typed.encode(), "a.txt") == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("line 1 2", "line 1: the start is missing"),
        ("My dive\nstart 0 0", "line 1: .*put # before a title"),
        ("start 0 0\nbeizer 1 2 3 4 5 6", "line 2: .*did you mean bezier"),
        ("start 0 0\nline 1 2 800", "a time needs its unit"),
        ("start 0 0\nline 1,5 2,5", "has 4 numbers"),
        ("start 0 0\nthrough 1 2 3 1,5s", "write a fraction with a point"),
        ("start;0;0\nthrough;1,5;2,5", "write a fraction with a point"),
        ("start 0 0\nline 1 2 -5ms", "a time is 0 to"),
        ("start 0 0\nline 1 2 1s 2s", "one time"),
        ("start 0 0\nline 1e999 2", "within 1,000,000"),
        ("start 0 0\nline nan 2", "not a number"),
        ("start 0 0\nspeed 0", "line 2: a speed is"),
        ("start 0 0\npause", "takes one time"),
        ("start 0 0\nstart 1 1", "one start"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(GridcadeError, match=message):
        decode_movement(text.encode(), "a.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_edits_change_only_their_own_numbers(encoding):
    text = "start 0,0  # 시작\r\nbezier (1,1) (8,1) (9.0,0)\r\npause 0.5 s\r\nbezier 10 -1 5 5 6 6"
    curve = parse_curve(text)
    curve = retimed(retimed(moved(curve, controls(curve)[3], (9, 2.5)), 0, 700), 1, 750)
    assert edited_curve_bytes(text.encode(encoding), curve, "a.txt").decode(encoding) == (
        "start 0,0  # 시작\r\nbezier (1,1) (8,3.5) (9.0,2.5)  700ms\r\npause 0.75 s\r\n"
        "bezier 10 1.5 5 5 6 6"
    )


def test_every_grip_can_be_moved_and_written():
    curve = parse_curve(EVERYTHING)
    for number, control in enumerate(controls(curve)):
        edited = moved(curve, control, (1.25, -3))
        assert controls(edited)[number].at == (1.25, -3)
        assert parse_curve(edited_curve_bytes(EVERYTHING.encode(), edited, "a").decode()) == edited


def test_moving_a_point_measures_only_the_parts_beside_it():
    curve = parse_curve("start 0 0\nline 5 0\nline 5 5\narc 0 5 90")
    changed = moved(curve, controls(curve)[1], (6, 1))
    kept = [old is new for old, new in zip(curve.segments, changed.segments, strict=True)]
    assert kept == [False, False, True]
    assert changed.segments == parse_curve(format_curve(changed)).segments
