"""A file's bytes as text, JSON or XML. Whatever is wrong is reported with its file and line."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

import msgspec

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath

NOT_UNICODE = "this line is not Unicode; save the file as UTF-8"
OPENING_LENGTH = 2**16
UNREADABLE = "\N{REPLACEMENT CHARACTER}"


def decode(data: bytes, path: FilePath, without_comments: Callable[[str], str] = str) -> str:
    """Bytes as text. Only a comment may hold bytes that are not Unicode.

    `without_comments` takes the format's comments out of a text, and leaves its line ends.
    """
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = decode_loosely(data)
    before, found, _ = without_comments(text).partition(UNREADABLE)
    if found:
        raise FileError(path, NOT_UNICODE, len(re.findall(r"\r\n?|\n", before)) + 1)
    return text


def decode_loosely(data: bytes) -> str:
    """What is not Unicode becomes `UNREADABLE`, which the caller must keep out of every value."""
    return data.decode(json.detect_encoding(data), "replace")


def opening(data: bytes) -> str:
    """How a file begins, without its first white space."""
    return decode_loosely(data[:OPENING_LENGTH]).lstrip(" \t\r\n")


@contextmanager
def reading_json(data: bytes, path: FilePath) -> Iterator[str]:
    """The text, for msgspec to parse. It counts bytes where it fails, but people count lines."""
    text = decode(data, path)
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


def parse_xml(data: bytes, path: FilePath) -> ElementTree.Element:
    text = decode_loosely(data)
    if "<!ENTITY" in text:
        raise FileError(path, "it declares XML entities, which are not read; take them out")
    # An editor that saves as UTF-16, or adds a BOM, leaves the declared encoding as it was.
    source = data if json.detect_encoding(data) == "utf-8" else decode(data, path)
    try:
        return ElementTree.fromstring(source.lstrip())
    except ElementTree.ParseError as error:
        line = error.position[0]
        if UNREADABLE in "".join(text.lstrip().splitlines()[line - 1 : line]):
            raise FileError(path, NOT_UNICODE, line) from None
        problem = str(error).rpartition(": line")[0]
        raise FileError(path, f"XML is malformed: {problem}", line) from None
    except (LookupError, ValueError):
        problem = "the encoding that it declares cannot be read; save and declare it as UTF-8"
        raise FileError(path, problem, 1) from None
