"""What a user has to say of a room or a marker, such as `health = 40`."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from gridcade.core.errors import GridcadeError

MAX_DEPTH = 20


class Properties(Mapping[str, Any]):
    """Names and values that never change, so that what carries them can be hashed and shared.

    A value is anything that JSON can hold. A list becomes a tuple, and a table `Properties`.
    """

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, object], *, depth: int = 0) -> None:
        if not isinstance(values, Mapping):
            raise GridcadeError(
                f"properties are names with values, like {{'health': 40}}, not {values!r}"
            )
        for name in values:
            if not isinstance(name, str):
                raise GridcadeError(f"the name of a property is text, not {name!r}")
        self._values = {name: _frozen(name, value, depth) for name, value in values.items()}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)

    def __reduce__(self) -> "tuple[type[Properties], tuple[dict[str, object]]]":
        return Properties, (self._values,)


NO_PROPERTIES = Properties({})


def frozen(properties: Mapping[str, object]) -> Properties:
    """The properties, checked and copied unless they cannot change already."""
    return properties if isinstance(properties, Properties) else Properties(properties)


def thawed(value: Any) -> Any:
    """Properties, or one of their values, in plain dicts and lists, as JSON takes them."""
    if isinstance(value, Mapping):
        return {name: thawed(each) for name, each in value.items()}
    return [thawed(each) for each in value] if isinstance(value, tuple) else value


def _frozen(name: str, value: object, depth: int) -> object:
    if depth > MAX_DEPTH:
        raise GridcadeError(f"the property {name!r} is nested more than {MAX_DEPTH} deep")
    match value.item() if isinstance(value, np.generic) else value:
        case None | str() | int() as plain:
            return plain
        case float() as number if math.isfinite(number):
            return float(number)
        case list() | tuple() as items:
            return tuple(_frozen(name, item, depth + 1) for item in items)
        case Mapping() as table:
            return Properties(table, depth=depth + 1)
    raise GridcadeError(
        f"the property {name!r} is {value!r}, which no level file can hold; use text,"
        " a finite number, true or false, or a list or table of those"
    )
