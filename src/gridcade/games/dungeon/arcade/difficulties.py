"""Arcade mode's numbers at each difficulty. Times are in ticks, and a tile is 64 units."""

from dataclasses import replace

from gridcade.games.dungeon.tuning import (
    Arcade,
    FloorPlan,
    FloorTheme,
    HeroTuning,
    Kind,
    MonsterStats,
    Tuning,
    paced,
)

# fmt: off
MONSTER_STATS: dict[Kind, MonsterStats] = {
    "beetle": MonsterStats(health=14, speed=7, score=30, knock=0),
    "slime": MonsterStats(health=11, speed=5, score=10,
                          range=150, warning=16, attack=9, attack_speed=16, rest=20),
    "bat": MonsterStats(health=6, speed=8, score=15, radius=20,
                        range=210, warning=16, attack=14, attack_speed=19, rest=26),
    "toadstool": MonsterStats(health=15, speed=0, score=20, knock=0,
                              range=900, warning=20, attack_speed=8, rest=50),
    "skeleton": MonsterStats(health=12, speed=8, score=25,
                             range=200, warning=13, attack=9, attack_speed=23, rest=20),
    "mage": MonsterStats(health=9, speed=6, score=40,
                         range=480, warning=16, attack_speed=13, rest=48),
    "knight": MonsterStats(health=14, speed=5, score=45,
                           range=160, warning=15, attack=7, attack_speed=23, rest=36),
    "bomber": MonsterStats(health=9, speed=6, score=40, range=520, warning=28, rest=50),
    "cinder": MonsterStats(health=4, speed=10, score=30, radius=20, range=100, warning=16),
    "eye": MonsterStats(health=12, speed=3, score=50,
                        range=700, warning=16, attack_speed=56, rest=52),
    "boar": MonsterStats(health=18, speed=5, score=60, radius=28, knock=12,
                         range=520, warning=14, attack=36, attack_speed=27, rest=36),
    "king": MonsterStats(health=190, speed=4, score=500, radius=50, knock=0,
                         range=1000, warning=12, attack=13, attack_speed=10, rest=32),
    "minotaur": MonsterStats(health=200, speed=6, score=750, radius=48, knock=0,
                             range=1000, warning=16, attack=48, attack_speed=26, rest=46),
    "boss": MonsterStats(health=260, speed=14, score=1000, radius=52, knock=0,
                         warning=18, attack_speed=13, rest=44),
}

THEMES = (
    FloorTheme(cast=("slime", "slime", "bat", "bat", "toadstool"),
               guardian="king", arenas=2, crowd=3),
    FloorTheme(cast=("skeleton", "skeleton", "knight", "knight", "mage", "bomber", "bat"),
               guardian="minotaur", arenas=2, crowd=3),
    FloorTheme(cast=("cinder", "cinder", "eye", "eye", "boar", "boar", "skeleton", "mage"),
               guardian="boss", arenas=3, crowd=4),
)
# fmt: on


def _floor(*, toughness: int, waves: tuple[int, ...]) -> FloorPlan:
    return FloorPlan(
        width=57,
        height=35,
        rooms=8,
        locks=1,
        toughness=toughness,
        hunters=("slime",),  # The floor's theme lists the real monsters.
        waves=waves,
        treasures=("gem", "gem", "coin", "coin", "heart"),
    )


def _tuning(*, hearts: int, toughness: int, pace: int, drops: int) -> Tuning:
    """`toughness` and `pace` are percentages of the monsters' usual health and speed."""
    floors = (
        _floor(toughness=100, waves=(0, 2)),
        _floor(toughness=160, waves=(0, 4)),
        _floor(toughness=230, waves=(1, 4)),
    )
    breeds = tuple((kind, paced(stats, pace)) for kind, stats in MONSTER_STATS.items())
    return Tuning(
        arcade=Arcade(haunts=THEMES, breeds=breeds),
        hero=HeroTuning(hearts=hearts, power=4, roll=8, roll_rest=26, safety=30, stairs_healing=1),
        floors=tuple(replace(f, toughness=f.toughness * toughness // 100) for f in floors),
        heart_chance=drops,
        boss_minions=3,
        boss_step_ms=330,
        boss_rage=125,
    )


ARCADE_DIFFICULTIES = {
    "easy": _tuning(hearts=8, toughness=75, pace=75, drops=50),
    "normal": _tuning(hearts=5, toughness=100, pace=100, drops=12),
    "hard": _tuning(hearts=4, toughness=110, pace=110, drops=6),
}
