"""What the JSON of a level and of a maze share: the header, and the layout of the file."""

from typing import Annotated, Any

import msgspec

from gridcade.core.errors import GridcadeError, check_version
from gridcade.formats.files import STANDARD_STREAM, FilePath, OutputFile


class Header(msgspec.Struct):
    format: object = None
    version: Annotated[int, msgspec.Meta(ge=1)] = 1

    def check(self, kind: str, format: str, newest: int) -> None:
        if self.format != format:
            raise GridcadeError(f'this JSON is not a {kind}: its "format" should be "{format}"')
        check_version(kind, self.version, newest)


def record_file(record: dict[str, Any], path: FilePath) -> OutputFile:
    """In a pipe, one line. In a file, a line for each key, row of tiles, room and so on."""
    if path == STANDARD_STREAM:
        return OutputFile(path, _inline(record) + b"\n", "level")
    entries = []
    for key, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], str | dict):
            shown = b"[\n    %b\n  ]" % b",\n    ".join(map(_inline, value))
        else:
            shown = _inline(value)
        entries.append(b'  "%b": %b' % (key.encode(), shown))
    return OutputFile(path, b"{\n%b\n}\n" % b",\n".join(entries), "level")


def _inline(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
