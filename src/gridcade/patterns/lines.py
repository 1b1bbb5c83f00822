"""The lines of a pattern or a curve, as people type them.

Lines are found by their offset in the text. That gives an error its line number, and lets one
number be replaced without touching anything around it.
"""

import re
from collections.abc import Iterator

# Besides what people type: a spreadsheet's quotes, a BOM, and the end mark of a DOS file.
SEPARATORS = '\\s,;"\ufeff\x1a'
COMMENT_HINT = "put # before a title or a comment"

_NEXT_LINE = re.compile(rf"(?:[{SEPARATORS}]+|#[^\r\n]*|//[^\r\n]*)*+([^#\r\n]*)")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The offset of each line that says something, and that line up to its comment."""
    for match in _NEXT_LINE.finditer(text):
        if line := match[1].partition("//")[0]:
            yield match.start(1), line


def line_number(text: str, offset: int) -> int:
    returns, feeds, pairs = (text.count(end, 0, offset) for end in ("\r", "\n", "\r\n"))
    return returns + feeds - pairs + 1
