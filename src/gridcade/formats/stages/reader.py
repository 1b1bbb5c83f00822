"""Stage files: TOML that says which enemies fly which patterns, and when. See docs/stages.md."""

import os
from pathlib import Path
from typing import get_args

from gridcade.core.errors import FileError
from gridcade.core.text import printable
from gridcade.formats.files import read_bytes
from gridcade.formats.patterns import bundled_patterns, find_pattern, load_pattern
from gridcade.formats.stages.table import Table, parse_toml
from gridcade.games.shooter import stage as limits
from gridcade.games.shooter.space import FIELD
from gridcade.games.shooter.stage import (
    BossKind,
    BossPlan,
    EnemyKind,
    Gun,
    Mirror,
    Phase,
    Sky,
    Stage,
    Wave,
)
from gridcade.patterns.pattern import Pattern

VERSION = 1
MAX_BYTES = 2**18
MAX_PHASES = MAX_PATTERNS = 20
FIRST_WAVE_MS, WAVE_GAP_MS = 1000, 4000  # For waves that give no time.
BOSS_RANGE = FIELD.grown(60)  # From any farther, a boss would take too long to come back.

WAVE_KEYS = "at pattern count spacing mirror shift stagger speed enemy gun"
USUAL_GUNS = {
    "straight": Gun(kind="straight", reload_ms=1800),
    "aimed": Gun(kind="aimed", reload_ms=2400),
    "fan": Gun(kind="fan", shots=3, reload_ms=2400),
    "ring": Gun(kind="ring", shots=10, reload_ms=3000),
}


def why_unseen(pattern: Pattern, shift: tuple[int, int] = (0, 0)) -> str | None:
    """Why no enemy would ever be seen on this pattern, if that is so."""
    if not pattern.duration_ms:
        return "takes no time, so its enemies would leave at once; give a row steps and an interval"
    bounds = pattern.bounds
    if not FIELD.overlaps(bounds._replace(x=bounds.x + shift[0], y=bounds.y + shift[1])):
        return f"never enters the field; move it inside 0,0 to {FIELD.right - 1},{FIELD.bottom - 1}"
    return None


class StageReader:
    """Reads one stage, and keeps the patterns and the files that it met on the way."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = [path]
        self.patterns: dict[str, Pattern] = {}

    def stage(self) -> Stage:
        data = read_bytes(self.path, "stage")
        if len(data) > MAX_BYTES:
            raise FileError(self.path, f"larger than a stage's limit of {MAX_BYTES // 1024} KiB")
        top = parse_toml(data, self.path)
        if top.whole("version", VERSION, 1, 2**31) > VERSION:
            top.refuse("version", f"is newer than {VERSION}; upgrade gridcade to play this stage")
        top.allow("version name sky wave boss")

        waves: list[Wave] = []
        for table in top.tables("wave", limits.MAX_WAVES):
            usual_ms = waves[-1].at_ms + WAVE_GAP_MS if waves else FIRST_WAVE_MS
            waves.append(self._wave(table, usual_ms))
            if sum(wave.count * len(wave.sides) for wave in waves) > limits.MAX_ENEMIES:
                table.refuse(
                    "count", f"takes the stage past its limit of {limits.MAX_ENEMIES:,} enemies"
                )
        bosses = [self._boss(table) for table in top.tables("boss", 1)]
        if not waves and not bosses:
            raise FileError(self.path, 'no enemies; add the lines [[wave]] and pattern = "dive"')
        return Stage(
            name=_name(top, self.path.stem),
            sky=top.choice("sky", get_args(Sky), "orbit"),
            waves=tuple(waves),
            boss=bosses[0] if bosses else None,
        )

    def _wave(self, table: Table, usual_ms: int) -> Wave:
        table.allow(WAVE_KEYS)
        name = table.text("pattern")
        pattern, shift = self._pattern(table, name), table.pair("shift", limits.MAX_SHIFT)
        if reason := why_unseen(pattern, shift):
            table.refuse("pattern", f"with its 'shift' {reason}" if any(shift) else reason)
        return Wave(
            pattern=name,
            at_ms=_ms(table, "at", usual_ms, 0, limits.MAX_AT_MS),
            count=table.whole("count", 1, 1, limits.MAX_COUNT),
            spacing_ms=_ms(table, "spacing", 500, 0, limits.MAX_WAIT_MS),
            mirror=_mirror(table),
            shift=shift,
            stagger=table.pair("stagger", limits.MAX_SHIFT),
            speed=_speed(table),
            enemy=table.choice("enemy", get_args(EnemyKind), "drone"),
            guns=_guns(table),
        )

    def _boss(self, table: Table) -> BossPlan:
        table.allow("name kind health phase")
        phases = tuple(self._phase(phase) for phase in table.tables("phase", MAX_PHASES))
        if not phases:
            table.expect("phase", "at least one table that begins with the line [[boss.phase]]")
        kind: BossKind = table.choice("kind", get_args(BossKind), "crab")
        health = table.whole("health", 100, len(phases), limits.MAX_HEALTH)
        return BossPlan(phases=phases, name=_name(table, kind.title()), kind=kind, health=health)

    def _phase(self, table: Table) -> Phase:
        table.allow("pattern gun speed")
        names = table.several("pattern", MAX_PATTERNS)
        if not names or not all(isinstance(name, str) for name in names):
            table.expect("pattern", 'a name in "quotes", or a list of them')
        for name in names:
            bounds = self._pattern(table, name).bounds
            if not FIELD.overlaps(bounds) or bounds.clipped(BOSS_RANGE) != bounds:
                table.refuse("pattern", f'"{name}" takes the boss out of reach; keep to the field')
        return Phase(patterns=tuple(names), guns=_guns(table), speed=_speed(table))

    def _pattern(self, table: Table, name: str) -> Pattern:
        if name != printable(name):  # As when a Windows path such as "my\twirl.txt" makes a tab.
            table.refuse("pattern", f'"{name}" holds a control code; use / in paths, not \\')
        if name not in self.patterns:
            path = find_pattern(name.replace("\\", "/"), self.path.parent)
            self.files.append(path)
            if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
                bundled = ", ".join(bundled_patterns())
                table.refuse(
                    "pattern", f'"{name}" is no file beside the stage, nor one of {bundled}'
                )
            self.patterns[name] = load_pattern(path)
        return self.patterns[name]


def _name(table: Table, default: str) -> str:
    return printable(table.text("name", default))[: limits.MAX_NAME]


def _ms(table: Table, key: str, default: int, lowest: int, highest: int) -> int:
    return table.scaled(key, default, (lowest, highest), 1000, "seconds")


def _speed(table: Table) -> int:
    return table.scaled("speed", 100, (limits.MIN_SPEED, limits.MAX_SPEED), 100, "times the usual")


def _mirror(table: Table) -> Mirror:
    word = table.values.get("mirror")
    if isinstance(word, str) and word.lower() == "both":
        return "both"
    return "yes" if table.flag("mirror", 'true, false or "both"') else "no"


def _guns(owner: Table) -> tuple[Gun, ...]:
    """Each is a kind, or an inline table of a kind and what differs from the usual."""
    guns = []
    for item in owner.several("gun", limits.MAX_GUNS):
        table = owner.within("gun", item if isinstance(item, dict) else {"kind": item})
        table.allow("kind shots every speed hard")
        if usual := USUAL_GUNS.get(table.choice("kind", [*USUAL_GUNS, "none"])):
            guns.append(_gun(table, usual))
    return tuple(guns)


def _gun(table: Table, usual: Gun) -> Gun:
    return Gun(
        kind=usual.kind,
        shots=table.whole("shots", usual.shots, 1, limits.MAX_SHOTS),
        reload_ms=_ms(table, "every", usual.reload_ms, limits.MIN_RELOAD_MS, limits.MAX_WAIT_MS),
        speed=_speed(table),
        hard=table.flag("hard"),
    )
