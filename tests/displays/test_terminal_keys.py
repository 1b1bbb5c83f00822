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
        ("цфывЦі", "w a s d w s"),
        ("ｗａＳｄ\u3000？", "w a s d space ?"),
        ("\x1b[113::97u\x1b[122::119u", "q z"),  # AZERTY
        ("\x1b[99::105;5u\x1b[106::99;5u", "ctrl+c"),  # Dvorak's Ctrl+C and Ctrl+J
        ("\x1b[223:63:45;2u\x1b[44:63:109;2u", "? ?"),  # German and French
        ("\x1b[1094::119u\x1b[1094:1062:119;2u\x1b[1094u\x1b[1089::99;5u", "w w w ctrl+c"),
        ("\x1b[57413u\x1b[57412u\x1b[57400;129u\x1b[57414u\x1b[57424u", "+ - 1 enter end"),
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
    assert "".join(event.text for event in events("My 한글цｗ.txt\r")) == "My 한글цｗ.txt"


@pytest.mark.parametrize("sent", ["\x1b[1;2:3B", "\x1bOA", "\x1b[100u", "\x1b[5~"])
def test_a_sequence_that_comes_in_two_parts_is_one_key(sent):
    for cut in range(2, len(sent)):
        early, rest = parse_keys(sent[:cut])
        assert early + events(rest + sent[cut:]) == events(sent) != []
