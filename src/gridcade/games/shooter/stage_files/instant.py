"""An instant stage: no file to write, just patterns and bullet scripts to fight."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import printable
from gridcade.formats.bullet_files import load_bullets
from gridcade.formats.files import FilePath
from gridcade.formats.pattern_files import load_movement
from gridcade.games.shooter.stage import (
    MAX_NAME,
    MAX_WAVES,
    BossPhase,
    BossPlan,
    EnemyKind,
    ScriptedGun,
    Stage,
    Wave,
)
from gridcade.games.shooter.stage_files.keys import MAX_PHASES
from gridcade.games.shooter.stage_files.reader import (
    FIRST_WAVE_MS,
    USUAL_GUNS,
    WAVE_GAP_MS,
    LoadedStage,
    why_unseen,
)
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

GUN_OF_ENEMY: dict[EnemyKind, str] = {"drone": "straight", "moth": "aimed", "saucer": "fan"}
COUNT, SPACING_MS = 4, 900
HEALTH_PER_SCRIPT = 120
PERCH = Pattern.through([(30, 5)])  # Scripts are written for a boss that keeps still.


def instant_stage(
    paths: Sequence[FilePath], bullets: Sequence[FilePath] = (), wanted: str | None = None
) -> LoadedStage:
    """Waves that fly each of `paths`, then a boss that fires each of `bullets`."""
    if len(paths) * len(GUN_OF_ENEMY) > MAX_WAVES:
        raise GridcadeError(f"a stage takes at most {MAX_WAVES // len(GUN_OF_ENEMY)} patterns")
    if len(bullets) > MAX_PHASES:
        raise GridcadeError(f"a boss takes at most {MAX_PHASES} bullet scripts")
    patterns = {key: _seen_pattern(name, wanted) for key, name in _numbered(paths).items()}
    scripts = {key: load_bullets(name) for key, name in _numbered(bullets).items()}
    waves, boss = _waves(patterns), None
    if scripts:
        patterns["perch"] = PERCH
        phases = tuple(
            BossPhase(patterns=("perch",), scripted_guns=(ScriptedGun(script=key),))
            for key in scripts
        )
        health = HEALTH_PER_SCRIPT * len(phases)
        boss = BossPlan(phases=phases, name=_title(bullets), kind="crab", health=health)
    stage = Stage(name=_title(paths or bullets), waves=waves, boss=boss)
    return LoadedStage(stage, patterns, scripts)


def _numbered(names: Sequence[FilePath]) -> dict[str, FilePath]:
    """Two files may share a name."""
    return {f"{number} {printable(Path(name).name)}": name for number, name in enumerate(names, 1)}


def _title(names: Sequence[FilePath]) -> str:
    return printable(", ".join(Path(name).stem for name in names))[:MAX_NAME]


def _seen_pattern(name: FilePath, wanted: str | None) -> Pattern | Curve:
    pattern = load_movement(name, wanted)
    if reason := why_unseen(pattern):
        raise FileError(name, f"this pattern {reason}")
    return pattern


def _waves(patterns: Mapping[str, Pattern | Curve]) -> tuple[Wave, ...]:
    """Three rounds, each tougher than the last, with a wave on every pattern as it is written."""
    waves, at_ms = [], FIRST_WAVE_MS
    for enemy, key in product(GUN_OF_ENEMY, patterns):
        guns = (USUAL_GUNS[GUN_OF_ENEMY[enemy]],)
        waves.append(
            Wave(
                pattern=key, at_ms=at_ms, count=COUNT, spacing_ms=SPACING_MS, enemy=enemy, guns=guns
            )
        )
        at_ms += WAVE_GAP_MS + min(patterns[key].duration_ms // 2, WAVE_GAP_MS)
    return tuple(waves)
