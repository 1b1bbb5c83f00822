"""Arcade's hero, who also carries knives, coins and relics."""

from dataclasses import dataclass, replace

from gridcade.core.geometry import Pos
from gridcade.engine.input import Button, Input
from gridcade.games.dungeon.arcade.relics import Relic, Supply, Ware
from gridcade.games.dungeon.floor import Loot
from gridcade.games.dungeon.hero import LONG_AGO, Hero
from gridcade.games.dungeon.motion import Walls
from gridcade.games.dungeon.tuning import Arcade

COINS_IN = {"coin": 3, "gem": 8}
PURSE_COINS, FANG_KILLS, WARD_ROOMS, POTION_HEARTS = 25, 20, 2, 2


@dataclass(eq=False)
class ArcadeHero(Hero):
    arcade: Arcade

    def __post_init__(self) -> None:
        super().__post_init__()
        self.relics: list[Relic] = []
        self.coins = 0
        self.knives = self.most_knives = self.arcade.knives
        self.since_throw = LONG_AGO
        self.rooms_to_ward = 0  # How many must be cleared before the Ward is whole.
        self._kills_to_heal = FANG_KILLS

    @property
    def attack(self) -> int:
        return self.power + (self.coins // PURSE_COINS if Relic.PURSE in self.relics else 0)

    @property
    def warded(self) -> bool:
        return Relic.WARD in self.relics and not self.rooms_to_ward

    def act(self, keys: Input, walls: Walls) -> None:
        super().act(keys, walls)
        self.since_throw += 1
        if not self.knives and self.since_throw >= self.arcade.knife_return:
            self.knives = 1
        wants_to = Button.INSPECT in keys.pressed or Button.INSPECT in keys.held
        if wants_to and self.knives and self.since_throw >= self.arcade.throw_rest:
            self.knives -= 1
            self.since_throw = 0

    def cuts(self, point: Pos, radius: int) -> bool:
        if Relic.WHIRLWIND in self.relics:
            return self.reaches(point, radius)
        return super().cuts(point, radius)

    def hurt(self, source: Pos) -> None:
        if self.warded:
            self.rooms_to_ward, self.since_hurt = WARD_ROOMS, self.tuning.safety // 4
        else:
            super().hurt(source)

    def regain_knife(self) -> None:
        self.knives = min(self.most_knives, self.knives + 1)

    def catch_breath(self) -> None:
        """A room has been cleared."""
        self.knives = self.most_knives
        self.rooms_to_ward = max(0, self.rooms_to_ward - 1)

    def count_kill(self) -> None:
        self.coins += 1
        if Relic.FANG in self.relics:
            self._kills_to_heal -= 1
            if not self._kills_to_heal:
                self._kills_to_heal = FANG_KILLS
                self._heal(1)

    def take(self, loot: Loot) -> None:
        super().take(loot)
        self.coins += COINS_IN.get(loot.kind, 0)

    def can_use(self, ware: Ware) -> bool:
        return ware is not Supply.POTION or self.hearts < self.most_hearts

    def gain(self, ware: Ware) -> None:
        usual = self.tuning
        if isinstance(ware, Relic):
            self.relics.append(ware)
        match ware:
            case Supply.POTION:
                self._heal(POTION_HEARTS)
            case Supply.VESSEL:
                self.take(Loot("vessel"))
            case Supply.WHETSTONE:
                self.take(Loot("blade"))
                self.knives = self.most_knives = self.most_knives + 1
            case Relic.WHIRLWIND:
                self.tuning = replace(usual, reach=usual.reach * 5 // 4)
            case Relic.MAUL:
                self.tuning = replace(usual, swing_rest=usual.swing_rest * 5 // 3)
            case Relic.SPURS:
                self.tuning = replace(usual, roll_rest=usual.roll_rest * 3 // 4)
