import pytest

from gridcade.displays.keys import Phase
from gridcade.displays.terminal.keyboard import parse_keys


def events(sent):
    return parse_keys(sent)[0]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b[A\x1bOB \r\t\x7f", "up down space enter tab backspace"),
        ("wW?", "w w ?"),
        ("ㅈㅁㄴㅇ", "w a s d"),
        ("ㅉ", "w w"),
        ("\x1b\x1b[A", "escape up"),
        ("\x1b[97:65;2u\x1b[47:63;2u\x1b[47;2u\x1b[57419u", "a ? ? up"),
        ("\x1b[1~\x1b[4~\x1b[3~\x1b[5~\x1b[6~\x1b[[A", "home end delete pageup pagedown"),  # Linux
        ("\x1b[7~\x1b[8~\x1b[a\x1bOd\x1b[3$w", "home end up left delete w"),  # rxvt
        ("\x1bOk\x1bOq\x1bOM\x1bOP\b", "+ 1 enter backspace"),  # VT100
        ("\x1b[1;5C\x1bw\x1b", "right w escape"),
        ("\x1b[?62;4c\x1b[?1u\x1b[1;1R\x1bP1+r524742=38\x1b\\\x1b[I", ""),
        ("\x1b[9999999u\x1b[55296u\x1b[u", ""),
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


@pytest.mark.parametrize("sent", ["\x1b[1;2:3B", "\x1bOA", "\x1b[100u", "\x1b[5~"])
def test_a_sequence_that_comes_in_two_parts_is_one_key(sent):
    for cut in range(2, len(sent)):
        early, rest = parse_keys(sent[:cut])
        assert early + events(rest + sent[cut:]) == events(sent) != []
