"""Altars and shops. Each lays out a row of cards, and the world waits while the hero chooses."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridcade.games.dungeon.arcade.hero import ArcadeHero
from gridcade.games.dungeon.arcade.relics import Relic, Supply, Ware
from gridcade.games.dungeon.tuning import Arcade

CHOICES = 3
SETTLING = 10  # Ticks for which new cards ignore the keys, which may still be down from walking.


class Card(NamedTuple):
    ware: Ware
    price: int = 0

    def suits(self, hero: ArcadeHero) -> bool:
        return self.price <= hero.coins and hero.can_use(self.ware)


@dataclass(eq=False)
class Offer:
    kind: Literal["altar", "shop"]
    cards: list[Card]
    chosen: int = 0
    age: int = 0  # Ticks since it was opened.


def altar(deck: list[Relic]) -> Offer:
    """Relics from the top of the deck, and supplies if that has run out."""
    wares: list[Ware] = [*_dealt(deck, CHOICES), *Supply]
    return Offer("altar", [Card(ware) for ware in wares[:CHOICES]], chosen=CHOICES // 2)


def shop(deck: list[Relic], arcade: Arcade) -> Offer:
    cards = [
        Card(Supply.POTION, arcade.heart_price),
        Card(Supply.VESSEL, arcade.upgrade_price),
        Card(Supply.WHETSTONE, arcade.upgrade_price),
    ]
    return Offer("shop", cards + [Card(relic, arcade.relic_price) for relic in _dealt(deck, 1)])


def _dealt(deck: list[Relic], count: int) -> list[Relic]:
    hand, deck[:] = deck[:count], deck[count:]
    return hand
