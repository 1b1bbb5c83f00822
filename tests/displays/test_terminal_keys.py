import io

import pytest
from blessed import Terminal

from gridcade.displays.keys import Phase
from gridcade.displays.terminal.keyboard import read_keys


def events(sent):
    terminal = Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
    terminal.ungetch(sent)
    return list(read_keys(terminal))


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b[A\x1bOB \r\t\x7f", "up down space enter tab backspace"),
        ("wW?", "w w ?"),
        ("ㅈㅁㄴㅇ", "w a s d"),
        ("ㅉ", "w w"),
        ("\x1b\x1b[A", "escape up"),
        ("\x1b[97:65;2u\x1b[47:63;2u\x1b[57419u", "a ? up"),
        ("\x1b[57441;2u\x01", ""),
    ],
)
def test_what_a_terminal_sends_becomes_keys(sent, keys):
    assert [event.key for event in events(sent)] == keys.split()


def test_a_release_matches_its_press_although_shift_came_between():
    down, up = events("\x1b[1;1:1B\x1b[1;2:3B")
    assert (down.key, down.phase, up.key, up.phase) == ("down", Phase.PRESS, "down", Phase.RELEASE)


def test_a_prompt_gets_the_text_as_it_was_typed():
    assert "".join(event.text for event in events("My 한글.txt\r")) == "My 한글.txt"
