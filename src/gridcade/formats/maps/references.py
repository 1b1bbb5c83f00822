"""A map and the other files that it names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """An error leads with this file's name, unless it is about another."""
    try:
        yield
    except FileError:
        raise
    except GridcadeError as error:
        raise FileError(path, str(error)) from None


def is_file(path: Path) -> bool:
    """A map may name anything, such as a pipe that never ends or a share on another computer."""
    is_share = path.as_posix().startswith("//")
    return not is_share and os.path.isfile(path)  # noqa: PTH113 - Path.is_file may raise.


def reference(target: Path, referrer: Path) -> str:
    """A relative path with forward slashes, so that the two files can move together."""
    try:
        path = Path(os.path.relpath(target, referrer.parent)).as_posix()
    except ValueError:  # On Windows, there is none from one drive to another.
        return target.absolute().as_posix()
    return f"./{path}" if ":" in path else path  # Or else it is taken for a URL.
