"""Saying what is left out when a command rewrites the file that it read."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from gridcade.cli.options import note
from gridcade.formats.decoding import decode_loosely
from gridcade.formats.files import input_kind, read_bytes

MOST_NAMED, LONGEST_QUOTE = 5, 40
# In a pattern, a comment. In a level, a drawn wall or a letter that is no start, exit or post.
REMARKS = {"pattern": r"(?:#|//).*", "level": r"(?i)^.*(--|[^\W\d_sapegbfo]).*"}


@contextmanager
def noting_losses(path: str) -> Iterator[None]:
    kind = input_kind(path)
    old = read_bytes(path, kind) if kind else b""
    yield
    if kind and (new := read_bytes(path, kind)) != old:
        lost = list(dict.fromkeys(_losses(kind, decode_loosely(old), decode_loosely(new))))
        more = f" and {len(lost) - MOST_NAMED} more" if lost[MOST_NAMED:] else ""
        if lost:
            note(f"{path} was rewritten without {', '.join(lost[:MOST_NAMED])}{more}.")


def _losses(kind: str, old: str, new: str) -> list[str]:
    if kind == "picture":
        return ["whatever was drawn on it besides walls and ends"]
    if old.lstrip().startswith("{"):
        kept = set(_keys(json.loads(new))) if new.startswith("{") else set()
        # A room's or a marker's own keys move into its properties.
        kept |= {key.replace(".properties.", ".", 1) for key in kept}
        keys = _keys(json.loads(old, parse_int=str))
        return [f"the key {key[:LONGEST_QUOTE]!r}" for key in keys if key not in kept]
    remarks = (re.search(REMARKS[kind], line) for line in old.splitlines())
    lost = [repr(remark[0].strip()[:LONGEST_QUOTE]) for remark in remarks if remark]
    return [*lost, "the way marked *"] if kind == "level" and "*" in set(old) - set(new) else lost


def _keys(value: object, within: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield within + key
            yield from _keys(inner, f"{within}{key}.")
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, within)
