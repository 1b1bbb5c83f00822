"""Arcade mode: the crawl, with a relic to choose and a boss to beat on every floor.

A sword's hit wins back a thrown knife, so a fight goes in and out. A room that is cleared without
a scratch pays coins and raises the streak, which multiplies the score until the next hit.
"""

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import ARROWS, Button, Input
from gridcade.games.dungeon.arcade.fight import ArcadeFight
from gridcade.games.dungeon.arcade.floor import ArcadeFloor
from gridcade.games.dungeon.arcade.generation import dig
from gridcade.games.dungeon.arcade.hero import ArcadeHero
from gridcade.games.dungeon.arcade.offers import SETTLING, Offer, altar, shop
from gridcade.games.dungeon.arcade.relics import Relic
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.monsters import Monster
from gridcade.games.dungeon.motion import tiles_under
from gridcade.games.dungeon.rules import ROOM_REACH, Crawl, Seal
from gridcade.games.dungeon.tuning import BOSSES, Arcade, FloorPlan

TILES_PER_SUMMONS = 20
STAIRS_WAIT = 45  # Ticks.


class ArcadeCrawl(Crawl):
    hero: ArcadeHero
    floor: ArcadeFloor
    fight: ArcadeFight

    def __init__(self, setup: Setup) -> None:
        self.arcade: Arcade = setup.tuning.arcade
        self.streak = 1
        self.offer: Offer | None = None  # The one that is open.
        self._deck = list(Relic)
        Rng(setup.seed).fork("relics").shuffle(self._deck)
        self._hits_before_room = 0
        super().__init__(setup)

    def step(self, keys: Input, /) -> None:
        if self.offer:
            self._browse(self.offer, keys)
            return
        self.fight.arena = self.sealed.room if self.sealed else None
        super().step(keys)
        if self.hero.since_hurt == 0:
            self.streak = 1
        if not self.sealed and not self.showing_map and self.status is Status.PLAYING:
            self._visit_landmarks()

    def _new_hero(self) -> ArcadeHero:
        return ArcadeHero(Pos(0, 0), self.tuning.hero, self.arcade)

    def _toggle_overlays(self, keys: Input) -> None:
        for button in keys.pressed:
            self.showing_map = button is Button.MAP and not self.showing_map

    def _build(self, plan: FloorPlan, rng: Rng) -> None:
        theme = self.arcade.haunts[self.depth % len(self.arcade.haunts)]
        level = self._level or dig(self.arcade, self.depth, plan, theme, self.tuning.layout, rng)
        self.floor = ArcadeFloor(level, plan, rng, theme.cast)
        self.floor.guard_exit(theme.guardian)
        if "altar" not in self.floor.landmarks.values():
            self.floor.landmarks[self.floor.start] = "altar"
        self.fight = ArcadeFight(self.hero, self.floor, self.tuning, self.log, rng.fork("fight"))
        self.offers: dict[Pos, Offer] = {}  # Each is dealt when it is first visited.
        self._visiting: Pos | None = None

    def _descend(self) -> None:
        """Stairs that have just appeared do not swallow whoever was fighting on them."""
        if not self.seal or self.log.tick - (self.seal.until or 0) > STAIRS_WAIT:
            super()._descend()

    # Fights

    def _reward(self, fallen: list[Monster]) -> None:
        for monster in fallen:
            self.score += monster.stats.score * self.streak
            self.hero.count_kill()
            if monster.kind in BOSSES:
                self.hero.coins += self.arcade.guardian_coins

    def _summon(self, seal: Seal, count: int) -> None:
        """A small room gets a small wave."""
        space = len(self.distance_field.tiles(0, ROOM_REACH))
        super()._summon(seal, min(count, space // TILES_PER_SUMMONS + 1))

    def _clear(self, seal: Seal, last_fell: Pos) -> None:
        can_be_reached = self.distance_field.at(last_fell) is not None
        is_exit = last_fell in self.floor.level.exits
        super()._clear(seal, last_fell if can_be_reached and not is_exit else self.hero.tile)
        self.floor.blasts = [blast for blast in self.floor.blasts if blast.kind == "keg"]
        self.hero.catch_breath()
        if self.log.totals[EventKind.HURT] == self._hits_before_room:
            self.streak = min(self.streak + 1, self.arcade.most_streak)
            self.hero.coins += self.arcade.untouched_coins
            self.log.note(EventKind.UNTOUCHED, self.hero.pos)
        self._hits_before_room = self.log.totals[EventKind.HURT]

    # Altars and shops

    def _visit_landmarks(self) -> None:
        """An offer opens on a touch, and not again until the hero has stepped away."""
        landmarks = self.floor.landmarks
        tile = next((tile for tile in tiles_under(self.hero.box) if tile in landmarks), None)
        if tile and tile != self._visiting:
            if tile not in self.offers:
                deck, is_shop = self._deck, landmarks[tile] == "shop"
                self.offers[tile] = shop(deck, self.arcade) if is_shop else altar(deck)
            self.offer = self.offers[tile]
            self.offer.age = 0
            self.hero.before = self.hero.pos
            self.log.note(EventKind.BROWSE, self.hero.pos)
        self._visiting = tile

    def _browse(self, offer: Offer, keys: Input) -> None:
        offer.age += 1
        if offer.age <= SETTLING:
            return
        for button in keys.pressed:
            if button is Button.SPECIAL:
                self.offer = None
            elif button is Button.ACTION:
                self._accept(offer)
            elif button in (Button.LEFT, Button.RIGHT):
                offer.chosen = (offer.chosen + ARROWS[button].x) % len(offer.cards)
                self.log.note(EventKind.BROWSE, self.hero.pos)
            if not self.offer:
                return

    def _accept(self, offer: Offer) -> None:
        card = offer.cards[offer.chosen]
        if not card.suits(self.hero):
            self.log.note(EventKind.REFUSED, self.hero.pos)
            return
        self.hero.coins -= card.price
        self.hero.gain(card.ware)
        self.log.note(EventKind.GAIN, self.hero.pos, card.ware.name)
        offer.cards.remove(card)
        offer.age = 0
        offer.chosen = min(offer.chosen, len(offer.cards) - 1)
        if offer.kind == "altar":  # What was passed over may come round again.
            self._deck += [card.ware for card in offer.cards if isinstance(card.ware, Relic)]
            offer.cards.clear()
        if not offer.cards and self._visiting:
            del self.floor.landmarks[self._visiting]
        self.offer = offer if offer.cards else None
