"""Telling where a JSON file is broken. The decoder counts bytes, but people count lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath, decode


@contextmanager
def reading_json(data: bytes, path: FilePath) -> Iterator[str]:
    """The text. Whatever is found wrong with it is reported with its file and any line."""
    text = decode(data)
    try:
        yield text
    except msgspec.DecodeError as error:
        byte = re.search(r" \(byte (\d+)\)", str(error))
        line = text.encode().count(b"\n", 0, int(byte[1])) + 1 if byte else None
        problem = str(error).removesuffix(byte[0]) if byte else f"JSON is malformed: {error}"
        raise FileError(path, problem, line) from None
    except RecursionError:
        raise FileError(path, "this JSON is nested too deeply") from None
    except GridcadeError as error:
        raise FileError(path, str(error)) from None
