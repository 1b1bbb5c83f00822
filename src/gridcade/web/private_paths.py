"""Keeping the names of the user's folders, and so the user's own name, out of a page."""

import gzip
import os
import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec

from gridcade.core.errors import FileError
from gridcade.engine.replay import Replay
from gridcade.storage.replays import encode_replay


def public_replay(replay: Replay, folder: Path | None = None) -> bytes:
    """Its file, with no folders. A stage knows its patterns and scripts by their paths."""
    keys = enumerate([*replay.setup.patterns, *replay.setup.scripts], 1)
    paths = ((number, key, PureWindowsPath(key)) for number, key in keys)  # It takes either slash.
    renamed = {key: f"{n}/{path.name}" for n, key, path in paths if path.root or ".." in path.parts}
    record = msgspec.json.decode(gzip.decompress(encode_replay(replay)))
    return gzip.compress(public_json(record, folder, renamed), compresslevel=6, mtime=0)


def public_json(record: Any, folder: Path | None = None, renamed: Mapping[str, str] = {}) -> bytes:
    """A whole path in it starts from the game's `folder` if it can, or else keeps only its name."""

    def public(value: Any) -> Any:
        if isinstance(value, dict):
            return {public(key): public(part) for key, part in value.items()}
        if isinstance(value, list):
            return [*map(public, value)]
        if not isinstance(value, str):
            return value
        if value in renamed or not ((path := Path(value)).is_absolute() and path.name):
            return renamed.get(value, value)
        if folder and (real := Path(os.path.realpath(path))).is_relative_to(folder):
            return real.relative_to(folder).as_posix()
        is_private = os.path.lexists(path) or Path.home() in path.parents
        return path.name if is_private and path != Path.home() else value

    return msgspec.json.encode(public(record))


def refuse_private_paths(files: Mapping[str, bytes], folder: Path | None) -> None:
    """We do not edit the user's files, and a path in their source would fail in a page too."""
    for private in (place for place in (folder, Path.home()) if place and place.name):
        parts = (re.escape(os.fsencode(part)) for part in private.parts[1:])
        pattern = re.compile(rb"(?<![\w.})/\\])[/\\]+" + rb"[/\\]+".join(parts) + rb"(?![\w.-])")
        for name, data in files.items():
            if pattern.search(gzip.decompress(data) if _is_replay(name, data) else data):
                problem = f"it has the path {private}, which a page would publish and cannot use"
                raise FileError(name, f"{problem}; name files from the game's folder down")


def _is_replay(name: str, data: bytes) -> bool:
    return name.endswith(".replay") and data.startswith(b"\x1f\x8b")
