"""Stage files: TOML that says which enemies fly which patterns, and when. See docs/stages.md."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridcade.core.errors import FileError
from gridcade.core.text import printable
from gridcade.formats.files import read_bytes
from gridcade.formats.patterns import bundled_patterns, find_pattern, load_pattern
from gridcade.formats.stages import keys
from gridcade.formats.toml_files import TomlTable, parse_toml
from gridcade.games.shooter.space import FIELD
from gridcade.games.shooter.stage import MAX_ENEMIES, MAX_NAME, BossPlan, Gun, Phase, Stage, Wave
from gridcade.patterns.pattern import Pattern

VERSION = 1
MAX_BYTES = 2**18
FIRST_WAVE_MS, WAVE_GAP_MS = 1000, 4000  # For waves that give no time.
BOSS_RANGE = FIELD.grown(60)  # From any farther, a boss would take too long to come back.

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
        if "version" in top.values and top.get("version", keys.Version) > VERSION:
            top.refuse("version", f"is newer than {VERSION}; upgrade gridcade to play this stage")
        stage = top.read(keys.StageKeys, name=self.path.stem)

        waves: list[Wave] = []
        for table in top.tables("wave", stage.wave):
            usual_ms = waves[-1].at_ms + WAVE_GAP_MS if waves else FIRST_WAVE_MS
            waves.append(self._wave(table, usual_ms))
            if sum(wave.count * len(wave.sides) for wave in waves) > MAX_ENEMIES:
                table.refuse("count", f"takes the stage past its limit of {MAX_ENEMIES:,} enemies")
        boss = next(map(self._boss, top.tables("boss", stage.boss)), None)
        if not waves and not boss:
            raise FileError(self.path, 'no enemies; add the lines [[wave]] and pattern = "dive"')
        name = printable(stage.name)[:MAX_NAME]
        return Stage(name=name, sky=stage.sky, waves=tuple(waves), boss=boss)

    def _wave(self, table: TomlTable, usual_ms: int) -> Wave:
        wave = table.read(keys.WaveKeys, at=usual_ms / 1000)
        if reason := why_unseen(self._pattern(table, wave.pattern), wave.shift):
            table.refuse("pattern", f"with its 'shift' {reason}" if any(wave.shift) else reason)
        return Wave(
            pattern=wave.pattern,
            at_ms=round(wave.at * 1000),
            count=wave.count,
            spacing_ms=round(wave.spacing * 1000),
            mirror="yes" if wave.mirror is True else wave.mirror or "no",
            shift=wave.shift,
            stagger=wave.stagger,
            speed=round(wave.speed * 100),
            enemy=wave.enemy,
            guns=_guns(table, wave.gun),
        )

    def _boss(self, table: TomlTable) -> BossPlan:
        boss = table.read(keys.BossKeys)
        phases = tuple(map(self._phase, table.tables("phase", boss.phase)))
        if boss.health < len(phases):
            table.refuse("health", f"must be at least {len(phases)}, a hit for each phase")
        name = printable(boss.name)[:MAX_NAME] if "name" in table.values else boss.kind.title()
        return BossPlan(phases=phases, name=name, kind=boss.kind, health=boss.health)

    def _phase(self, table: TomlTable) -> Phase:
        phase = table.read(keys.PhaseKeys)
        for name in phase.pattern:
            bounds = self._pattern(table, name).bounds
            if not FIELD.overlaps(bounds) or bounds.clipped(BOSS_RANGE) != bounds:
                table.refuse("pattern", f'"{name}" takes the boss out of reach; keep to the field')
        guns = _guns(table, phase.gun)
        return Phase(patterns=tuple(phase.pattern), guns=guns, speed=round(phase.speed * 100))

    def _pattern(self, table: TomlTable, name: str) -> Pattern:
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


def _guns(owner: TomlTable, items: list[Any]) -> tuple[Gun, ...]:
    """Each is a kind, or an inline table of a kind and what differs from the usual."""
    guns = []
    for item in items:
        table = owner.within("gun", item if isinstance(item, dict) else {"kind": item})
        if usual := USUAL_GUNS.get(table.get("kind", keys.GunWord)):
            gun = table.read(keys.GunKeys, shots=usual.shots, every=usual.reload_ms / 1000)
            reload_ms, speed = round(gun.every * 1000), round(gun.speed * 100)
            guns.append(
                replace(usual, shots=gun.shots, reload_ms=reload_ms, speed=speed, hard=gun.hard)
            )
    return tuple(guns)
