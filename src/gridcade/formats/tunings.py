"""A game's tuning as plain data, which a new field does not disturb.

`released_fields.json` lists the fields that our tunings had in version 1, and never changes. A
later field is written only where it differs from its default, so a run that uses nothing new has
the replay and the score key that it always had.
"""

from dataclasses import fields
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from gridcade.core.errors import GridcadeError


def to_record(value: Any) -> Any:
    """A tuning, or a part of one, as JSON values."""
    if type(value) is tuple:
        return [to_record(part) for part in value]
    released = released_fields().get(f"{type(value).__module__}.{type(value).__name__}")
    if released is None:  # A plain value, or the tuning of a user's own game.
        return msgspec.to_builtins(value)
    return {
        field.name: to_record(getattr(value, field.name))
        for field in fields(value)
        if field.name in released or getattr(value, field.name) != field.default
    }


@cache
def released_fields() -> dict[str, list[str]]:
    listed = files("gridcade.formats").joinpath("released_fields.json").read_bytes()
    return msgspec.json.decode(listed, type=dict[str, list[str]])


def check_storable(tuning: Any) -> None:
    """Refuse a tuning that would not come back from a replay as it went in."""
    try:
        stored = msgspec.json.decode(msgspec.json.encode(tuning))
        if msgspec.convert(stored, type(tuning)) == tuning:
            return
        problem = "it comes back changed"
    except (TypeError, msgspec.MsgspecError) as error:
        problem = str(error)
    raise GridcadeError(
        f"a replay cannot store this tuning ({problem}); make it an instance of a frozen "
        "dataclass, whose typed fields hold numbers, text and tuples"
    )
