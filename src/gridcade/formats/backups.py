"""Backups of the files that a command replaces, unless they are exactly what gridcade wrote.

The checksum of each file that a command writes is added to a list in the data folder. Where that
list is lost or cannot be written, every file that changes gets a backup.
"""

import hashlib
import shutil
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from gridcade.core.data_folder import data_folder

CHECKSUMS = "written.sha256"


class Backups:
    def __init__(self) -> None:
        self.made: list[tuple[Path, Path]] = []  # Each file that was replaced, and its backup.

    def before_replacing(self, old: Path, new: Path) -> None:
        """`new` is about to be renamed to `old`, which need not exist."""
        checksum = _checksum(new)
        if old.exists() and (had := _checksum(old)) != checksum and had not in self._written:
            self.made.append((old, _copy_to_free_name(old)))
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            with (data_folder() / CHECKSUMS).open("ab") as file:
                file.write(checksum + b"\n")

    @cached_property
    def _written(self) -> set[bytes]:
        with suppress(OSError):
            return set((data_folder() / CHECKSUMS).read_bytes().split())
        return set()


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _copy_to_free_name(path: Path) -> Path:
    """`.bak` comes last, so that no engine imports the copy as a second scene."""
    for number in count(1):
        backup = path.with_name(f"{path.name}.bak" if number == 1 else f"{path.name}.{number}.bak")
        with suppress(FileExistsError):
            backup.touch(0o600, exist_ok=False)  # Private, until it gets the file's permissions.
            break
    try:
        return Path(shutil.copy2(path, backup))
    except BaseException:
        backup.unlink()
        raise
