"""Stage files: TOML that says which enemies fly which patterns, and when. See docs/stages.md."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.core.text import printable
from gridcade.formats.bullet_files import bundled_scripts, find_script, load_bullets
from gridcade.formats.files import read_bytes
from gridcade.formats.pattern_files import bundled_movements, find_pattern, load_movement
from gridcade.formats.toml_files import TomlTable, parse_toml
from gridcade.games.shooter.space import FIELD
from gridcade.games.shooter.stage import (
    MAX_ENEMIES,
    MAX_NAME,
    BossPhase,
    BossPlan,
    Gun,
    ScriptedGun,
    Stage,
    Wave,
)
from gridcade.games.shooter.stage_files import keys
from gridcade.patterns.bullets import Script
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

VERSION = 2
MAX_BYTES = 2**18
FIRST_WAVE_MS, WAVE_GAP_MS = 1000, 4000  # For waves that give no time.
BOSS_RANGE = 60  # From any farther outside the field, a boss would take too long to come back.

USUAL_GUNS = {
    "straight": Gun(kind="straight", reload_ms=1800),
    "aimed": Gun(kind="aimed", reload_ms=2400),
    "fan": Gun(kind="fan", shots=3, reload_ms=2400),
    "ring": Gun(kind="ring", shots=10, reload_ms=3000),
}


class LoadedStage(NamedTuple):
    """A stage, with the patterns and the bullet scripts that it names."""

    stage: Stage
    patterns: dict[str, Pattern | Curve]
    scripts: dict[str, Script]


def why_unseen(pattern: Pattern | Curve, shift: tuple[int, int] = (0, 0)) -> str | None:
    """Why no enemy would ever be seen on this pattern, if that is so."""
    if not pattern.duration_ms:
        cure = "a part a time" if isinstance(pattern, Curve) else "a row steps and an interval"
        return f"takes no time, so its enemies would leave at once; give {cure}"
    bounds, field = pattern.bounds, _field_of(pattern)
    if not field.overlaps(bounds._replace(x=bounds.x + shift[0], y=bounds.y + shift[1])):
        return f"never enters the field; move it inside 0,0 to {field.right - 1},{field.bottom - 1}"
    return None


def _field_of(pattern: Pattern | Curve) -> Rect:
    """The field, in a pattern's own units."""
    return FIELD._replace(height=2 * FIELD.height // pattern.unit_height)


class StageReader:
    """Reads one stage, and keeps the patterns, scripts and files that it met on the way."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = [path]
        self.patterns: dict[str, Pattern | Curve] = {}
        self.scripts: dict[str, Script] = {}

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
            if sum(wave.size for wave in waves) > MAX_ENEMIES:
                table.refuse("count", f"takes the stage past its limit of {MAX_ENEMIES:,} enemies")
        boss = next(map(self._boss, top.tables("boss", stage.boss)), None)
        if not waves and not boss:
            raise FileError(self.path, 'no enemies; add the lines [[wave]] and pattern = "dive"')
        name = printable(stage.name)[:MAX_NAME]
        return Stage(name=name, sky=stage.sky, waves=tuple(waves), boss=boss)

    def _wave(self, table: TomlTable, usual_ms: int) -> Wave:
        wave = table.read(keys.WaveKeys, at=usual_ms / 1000)
        for name in wave.pattern:
            if reason := why_unseen(self._pattern(table, name), wave.shift):
                table.refuse("pattern", f"with its 'shift' {reason}" if any(wave.shift) else reason)
        guns, scripted_guns = self._guns(table, wave.gun)
        return Wave(
            pattern=wave.pattern[0],
            other_patterns=tuple(wave.pattern[1:]),
            at_ms=round(wave.at * 1000),
            count=wave.count,
            spacing_ms=round(wave.spacing * 1000),
            mirror="yes" if wave.mirror is True else "both" if wave.mirror == "both" else "no",
            either_side=wave.mirror == "either",
            scatter=wave.scatter,
            shift=wave.shift,
            stagger=wave.stagger,
            speed=round(wave.speed * 100),
            enemy=wave.enemy,
            guns=guns,
            scripted_guns=scripted_guns,
        )

    def _boss(self, table: TomlTable) -> BossPlan:
        boss = table.read(keys.BossKeys)
        phases = tuple(map(self._phase, table.tables("phase", boss.phase)))
        if boss.health < len(phases):
            table.refuse("health", f"must be at least {len(phases)}, a hit for each phase")
        name = printable(boss.name)[:MAX_NAME] if "name" in table.values else boss.kind.title()
        return BossPlan(phases=phases, name=name, kind=boss.kind, health=boss.health)

    def _phase(self, table: TomlTable) -> BossPhase:
        phase = table.read(keys.PhaseKeys)
        for name in phase.pattern:
            pattern = self._pattern(table, name)
            bounds, field = pattern.bounds, _field_of(pattern)
            if not field.overlaps(bounds) or bounds.clipped(field.grown(BOSS_RANGE)) != bounds:
                table.refuse("pattern", f'"{name}" takes the boss out of reach; keep to the field')
        guns, scripted_guns = self._guns(table, phase.gun)
        return BossPhase(
            patterns=tuple(phase.pattern),
            guns=guns,
            scripted_guns=scripted_guns,
            speed=round(phase.speed * 100),
        )

    def _pattern(self, table: TomlTable, name: str) -> Pattern | Curve:
        if name not in self.patterns:
            path = find_pattern(_file_name(table, "pattern", name), self.path.parent)
            self.files.append(path)
            if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
                bundled = ", ".join(bundled_movements())
                table.refuse(
                    "pattern", f'"{name}" is no file beside the stage, nor one of {bundled}'
                )
            self.patterns[name] = load_movement(path)
        return self.patterns[name]

    def _guns(
        self, owner: TomlTable, items: list[Any]
    ) -> tuple[tuple[Gun, ...], tuple[ScriptedGun, ...]]:
        """Each is a kind or a script, or an inline table of one and what differs from the usual."""
        guns, scripted_guns = [], []
        for index, item in enumerate(items):
            table = owner.within("gun", index, item if isinstance(item, dict) else {"kind": item})
            word = table.values.get("kind")
            if word is None:
                table.refuse("kind", f"is missing; it is {_gun_kinds()}")
            if isinstance(word, str) and word.strip().lower() not in (*USUAL_GUNS, "none"):
                scripted_guns.append(self._scripted_gun(table))
            elif usual := USUAL_GUNS.get(table.get("kind", keys.GunWord)):
                guns.append(_simple_gun(table, usual))
        return tuple(guns), tuple(scripted_guns)

    def _scripted_gun(self, table: TomlTable) -> ScriptedGun:
        name = table.get("kind", str)
        if name not in self.scripts:
            path = find_script(_file_name(table, "kind", name), self.path.parent)
            self.files.append(path)
            if not os.path.isfile(path):  # noqa: PTH113
                table.refuse("kind", f'must be {_gun_kinds()}, not "{name[:80]}"')
            self.scripts[name] = load_bullets(path)
        gun = table.read(keys.ScriptedGunKeys)
        return ScriptedGun(
            script=name,
            scale=gun.scale,
            rank=gun.rank if "rank" in table.values else None,
            rest_ms=round(gun.rest * 1000),
            speed=round(gun.speed * 100),
            hard=gun.hard,
        )


def _gun_kinds() -> str:
    kinds = ", ".join(f'"{kind}"' for kind in USUAL_GUNS)
    bundled = ", ".join(name for name in bundled_scripts() if name not in USUAL_GUNS)
    return f"one of {kinds}, a BulletML file beside the stage, or one of {bundled}"


def _simple_gun(table: TomlTable, usual: Gun) -> Gun:
    gun = table.read(keys.GunKeys, shots=usual.shots, every=usual.reload_ms / 1000)
    return replace(
        usual,
        shots=gun.shots,
        reload_ms=round(gun.every * 1000),
        speed=round(gun.speed * 100),
        hard=gun.hard,
        angle=gun.angle,
        turn=gun.turn if "turn" in table.values else None,
        accel=round(gun.accel * 100),
    )


def _file_name(table: TomlTable, key: str, name: str) -> str:
    if name != printable(name):  # As when a Windows path such as "my\twirl.txt" makes a tab.
        table.refuse(key, f'"{name}" holds a control code; use / in paths, not \\')
    return name.replace("\\", "/")
