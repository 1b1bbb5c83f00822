"""A blueprint's `[plan]`: which rooms a floor has, and how they are joined."""

import re
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec import Meta

from gridcade.core.text import quoted
from gridcade.formats.toml_files import TomlTable
from gridcade.levels.dungeons.plan import MAX_ROOMS, Plan, PlanError, checked_plan

_Name = Annotated[str, Meta(pattern=r"^\s*[^\s.\x00][^\x00]*$")]
_Pair = Annotated[
    tuple[_Name, _Name], Meta(description='the names of two rooms, such as ["hall", "boss"]')
]
_MOST_LINKS = 3 * MAX_ROOMS  # No plan with more can be drawn flat.


class _Plan(msgspec.Struct):
    ways: Annotated[
        list[Annotated[list[_Name], Meta(min_length=1, max_length=_MOST_LINKS)]],
        Meta(
            min_length=1,
            max_length=_MOST_LINKS,
            description='lists of rooms, such as [["gate", "hall", "boss"], ["hall", "shop"]]',
        ),
    ]
    locks: Annotated[
        list[dict[str, Any]],
        Meta(
            max_length=MAX_ROOMS,
            description='a list such as [{ between = ["hall", "boss"], key = "shop" }]',
        ),
    ] = []
    secrets: Annotated[
        list[_Pair],
        Meta(max_length=_MOST_LINKS, description='pairs of rooms, such as [["hall", "cache"]]'),
    ] = []
    chance: Annotated[
        dict[str, Any], Meta(description="a table of rooms and shares, such as { cache = 0.5 }")
    ] = {}


class _Lock(msgspec.Struct):
    between: _Pair
    key: _Name


def read_plan(table: TomlTable) -> Plan:
    for key in ("ways", "secrets"):  # One list may stand for a list of one.
        if isinstance(value := table.values.get(key), list) and value and isinstance(value[0], str):
            table.values[key] = [value]
    keys = table.read(_Plan)
    locks = [each.read(_Lock) for each in table.tables("locks", keys.locks)]
    spellings: dict[str, str] = {}

    def name(typed: str) -> str:
        """As its role and the whole were first spelled: letter case does not tell rooms apart."""
        if re.search(r"[,>→]", typed):
            advice = 'give each its own quotes, as in [["gate", "hall"]]'
            table.refuse("ways", f"has several rooms in the one name {quoted(typed)}; {advice}")
        role, dot, rest = (part.strip() for part in normalize("NFC", typed).partition("."))
        whole = spellings.setdefault(role.lower(), role) + dot + rest
        return spellings.setdefault(whole.lower(), whole)

    try:
        return checked_plan(
            [list(map(name, way)) for way in keys.ways],
            [(list(map(name, lock.between)), name(lock.key)) for lock in locks],
            [list(map(name, pair)) for pair in keys.secrets],
            {name(room): share for room, share in _chances(table, keys.chance).items()},
        )
    except PlanError as error:
        table.refuse(error.key, str(error))


def _chances(table: TomlTable, typed: dict[str, Any]) -> dict[str, float]:
    chances: dict[str, Any] = {}
    for room, value in typed.items():
        # To TOML, `fight.2 = 0.5` is a table in a table.
        parts = value.items() if isinstance(value, dict) else ()
        chances |= {f"{room}.{rest}": share for rest, share in parts} or {room: value}
    for room, share in chances.items():
        if type(share) not in (int, float) or not 0 <= share <= 1:
            table.refuse("chance", f"must be from 0 to 1 for {room[:40]}, such as 0.5")
    return chances
