"""Text for people to read: counts, times, and users' own text made safe to show."""

import re

_LONGEST_QUOTE = 40
# Control codes, lone surrogates, and the marks that reorder or break a line.
_NOT_TEXT = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """One line that is safe on a terminal and in XML: every control code becomes `?`."""
    return text if text.isprintable() else re.sub(_NOT_TEXT, "?", text)


def quoted(words: str) -> str:
    """A piece of a user's file, short enough for a message."""
    return repr(words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + "...")


def counted(number: int, noun: str) -> str:
    """Such as "1 step" or "2 steps"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def clock(ms: int) -> str:
    """Minutes and seconds, such as "2:05"."""
    return "{}:{:02}".format(*divmod(ms // 1000, 60))
