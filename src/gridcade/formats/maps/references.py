"""How one file names another."""

import os
from pathlib import Path


def reference(target: Path, referrer: Path) -> str:
    """A relative path with forward slashes, so that the two files can move together."""
    try:
        path = Path(os.path.relpath(target, referrer.parent)).as_posix()
    except ValueError:  # On Windows, there is none from one drive to another.
        return target.absolute().as_posix()
    return f"./{path}" if ":" in path else path  # Or else it is taken for a URL.
