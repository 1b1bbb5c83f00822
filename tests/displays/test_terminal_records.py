"""A Windows console's input records, as the classic console and Windows Terminal send them."""

import pytest
from support.records import ALTGR, CTRL, LEFT_ALT, SHIFT, down, focus, up

from gridcade.displays.keys import FOCUS_LOST, KeyEvent, Phase
from gridcade.displays.terminal.records import VK_ALT, VK_PROCESSKEY, RecordKeyboard

PRESS, REPEAT, RELEASE = Phase

# Each key's virtual key and scan code.
W, A, C, Q = (0x57, 0x11), (0x41, 0x1E), (0x43, 0x2E), (0x51, 0x10)
UP, SLASH, SHIFT_KEY, NO_KEY = (0x26, 0x48), (0xBF, 0x35), (0x10, 0x2A), (0, 0)


def events(*records):
    return RecordKeyboard().translate(b"".join(records))


def changes(*records):
    return [(event.key, event.phase) for event in events(*records)]


def typed(*records):
    return "".join(event.text for event in events(*records))


@pytest.mark.parametrize(
    ("record", "key", "text"),
    [
        (down(UP), "up", ""),
        (down(UP, held=CTRL), "up", ""),
        (down((0x0D, 0x1C), "\r"), "enter", ""),
        (down((0x20, 0x39), " "), "space", " "),
        (down(W, "W", SHIFT), "w", "W"),
        (down(SLASH, "?", SHIFT), "?", "?"),
        (down((0x6B, 0x4E), "+"), "+", "+"),  # The keypad
        (down((0x5A, 0x11), "z"), "z", "z"),  # AZERTY, where W would be
        (down(W, "ц"), "w", "ц"),
        (down(W, "ς"), "w", "ς"),
        (down(Q, "@", ALTGR), "@", "@"),  # German
        (down(C, "ć", ALTGR), "c", "ć"),  # Polish, and no Ctrl+C
        (down(C, "\x03", CTRL), "ctrl+c", ""),
    ],
)
def test_a_key_has_the_name_that_it_has_in_any_terminal(record, key, text):
    assert events(record) == [KeyEvent(key, text=text)]


@pytest.mark.parametrize(
    "record",
    [
        down(SHIFT_KEY, held=SHIFT),
        up(SHIFT_KEY),
        down((0x11, 0x1D), held=CTRL),
        down((0x15, 0x72)),  # The key that switches between Hangul and Latin
        down((0xDD, 0x0D)),  # An accent that waits for its letter
        down(W, "\x17", CTRL),
        down(W, "w", LEFT_ALT),
        down(C, held=ALTGR),
        up((0x0D, 0x1C)),  # Of the Enter that started the program
        focus(True),
    ],
)
def test_these_do_nothing(record):
    assert events(record) == []


def test_keys_are_held_together_and_the_last_one_repeats():
    assert changes(down(W, "w"), down(UP, times=2), down(UP), up(W), up(UP)) == [
        ("w", PRESS),
        ("up", PRESS),
        ("up", REPEAT),
        ("up", REPEAT),
        ("w", RELEASE),
        ("up", RELEASE),
    ]


def test_a_key_comes_up_under_the_name_that_it_went_down_with():
    assert changes(down(SLASH, "?", SHIFT), up(SLASH, "/")) == [("?", PRESS), ("?", RELEASE)]


def test_shift_lets_go_of_no_key():
    records = down(SHIFT_KEY, held=SHIFT), down(UP, held=SHIFT), up(SHIFT_KEY)
    assert changes(*records) == [("up", PRESS)]


@pytest.mark.parametrize("ending", [up(SHIFT_KEY), focus(False), down(UP)])
def test_it_is_known_while_shift_is_down(ending):
    keyboard = RecordKeyboard()
    keyboard.translate(down(SHIFT_KEY, held=SHIFT))
    assert keyboard.shift_is_down
    keyboard.translate(ending)
    assert not keyboard.shift_is_down


def test_losing_the_focus_lets_go_of_every_key():
    assert changes(down(UP), focus(False)) == [("up", PRESS), ("up", RELEASE), (FOCUS_LOST, PRESS)]


def test_a_key_that_an_input_method_takes_is_known_by_its_place():
    records = down((VK_PROCESSKEY, W[1])), up(W), down(NO_KEY, "ㅈ")
    assert changes(*records) == [("w", PRESS), ("w", RELEASE), ("", PRESS)]
    assert typed(*records) == "ㅈ"


def test_a_key_whose_release_was_lost_in_a_syllable_does_not_stay_down():
    records = down(UP), down((VK_PROCESSKEY, W[1])), down(NO_KEY, "ㅈ")
    assert changes(*records)[2:] == [("up", RELEASE), ("w", RELEASE), ("", PRESS)]


def test_the_keys_that_edit_a_syllable_do_not_also_edit_the_prompt():
    backspace, enter, escape = 0x0E, 0x1C, 0x01
    assert events(*(down((VK_PROCESSKEY, place)) for place in (backspace, enter, escape))) == []


def test_a_syllable_whose_keys_were_hidden_taps_them():
    taps = [("w", PRESS), ("w", RELEASE), ("k", PRESS), ("k", RELEASE)]
    assert changes(down(NO_KEY, "자")) == taps


def test_text_is_typed_once_however_it_comes():
    hangul = [record(NO_KEY, letter) for letter in "미로" for record in (down, up)]
    halves = down(NO_KEY, "\ud83d"), up(NO_KEY, "\ud83d"), down(NO_KEY, "\ude00")
    by_code = down((VK_ALT, 0x38)), down((0x61, 0x4F), held=LEFT_ALT), up((VK_ALT, 0x38), "é")
    assert typed(*hangul, *halves, *by_code, down(A, "a", times=2)) == "미로😀éaa"


def test_releases_that_come_with_their_presses_are_not_believed():
    keyboard = RecordKeyboard()
    assert keyboard.reports_releases
    keyboard.translate(down(UP) + up(UP))
    assert not keyboard.reports_releases
    keyboard.translate(down(UP))
    assert keyboard.reports_releases
    keyboard.translate(up(UP) + down(UP) + up(UP))  # A quick tap, during a slow frame.
    assert keyboard.reports_releases
