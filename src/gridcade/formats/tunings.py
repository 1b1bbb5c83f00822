"""A game's tuning as plain data, which a new field does not disturb.

`released_fields.json` lists the fields that our tunings had in version 1. Its lists never change.
A later field is written only where it differs from its default, so a run that uses nothing new has
the replay and the score key that it always had. A run that uses one has a replay of version 2.
"""

from dataclasses import MISSING, Field, fields
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from gridcade.core.errors import GridcadeError


def to_record(value: Any) -> Any:
    """A tuning, or a part of one, as JSON values."""
    if type(value) is tuple:
        return [to_record(part) for part in value]
    released = _released_fields_of(value)
    if released is None:  # A plain value, or the tuning of a user's own game.
        return msgspec.to_builtins(value)
    return {
        field.name: to_record(getattr(value, field.name))
        for field in fields(value)
        if field.name in released or not _is_default(value, field)
    }


def is_released(value: Any) -> bool:
    """Whether the first release knows all that `to_record` writes of a tuning, or a part of one."""
    if type(value) is tuple:
        return all(map(is_released, value))
    released = _released_fields_of(value)
    if released is None:  # A plain value, a user's own tuning, or a later class of ours.
        return not type(value).__module__.startswith("gridcade.games.")
    return all(
        is_released(getattr(value, field.name))
        if field.name in released
        else _is_default(value, field)
        for field in fields(value)
    )


def _is_default(value: Any, field: Field[Any]) -> bool:
    default = field.default if field.default_factory is MISSING else field.default_factory()
    return bool(getattr(value, field.name) == default)


def _released_fields_of(value: Any) -> list[str] | None:
    return released_fields().get(f"{type(value).__module__}.{type(value).__name__}")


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
