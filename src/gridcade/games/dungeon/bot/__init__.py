"""The bot, at three skills, for both modes. They loot and shop alike, and differ in a fight."""

from collections.abc import Callable, Iterator
from functools import partial

from gridcade.core.geometry import Pos
from gridcade.engine.input import Button, Input, press
from gridcade.games.dungeon.arcade.offers import SETTLING, Offer
from gridcade.games.dungeon.arcade.relics import Relic, Supply
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.bot.fighting import fight_blindly, fight_warily
from gridcade.games.dungeon.bot.walking import foes_of, follow, route_to
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import TICK_MS

REACTION_TICKS = round(250 / TICK_MS)


def novice(game: Crawl) -> Iterator[Input]:
    return _play(game, fight_blindly)


def skilled(game: Crawl) -> Iterator[Input]:
    return _play(game, partial(fight_warily, delay=REACTION_TICKS))


def perfect(game: Crawl) -> Iterator[Input]:
    return _play(game, partial(fight_warily, delay=0))


def _play(game: Crawl, fight: Callable[[Crawl], Iterator[Input]]) -> Iterator[Input]:
    while True:
        if isinstance(game, ArcadeCrawl) and game.offer:
            yield _choose(game, game.offer)
        elif foes_of(game):
            yield from fight(game)
        else:
            for keys in follow(game, _next_route(game)):
                yield keys
                if isinstance(game, ArcadeCrawl) and game.offer:
                    break


def _next_route(game: Crawl) -> tuple[Pos, ...]:
    """Altars and loot, then the rooms that are left, then the shop, and last of all the exit."""
    floor, exits = game.floor, list(game.floor.level.exits)
    prizes = [tile for tile, pile in floor.loot.items() if any(map(game.hero.wants, pile))]
    shops = []
    if isinstance(game, ArcadeCrawl):
        prizes += [tile for tile, kind in floor.landmarks.items() if kind == "altar"]
        last = floor.room_at(exits[0])
        rooms = [room for room in floor.rooms if room.statues and room is not last]
        prizes += [room.statues[0].tile for room in rooms if not room.discovered]
        shops = [tile for tile in floor.landmarks if tile not in game.offers]
    return route_to(game, prizes) or route_to(game, shops) or route_to(game, exits)


def _choose(game: ArcadeCrawl, offer: Offer) -> Input:
    """It takes whichever relic is offered first, and buys health when that is low."""
    hero = game.hero
    if offer.age < SETTLING:
        return Input()
    wounded = hero.hearts <= hero.most_hearts - 2
    cards = [c for c in offer.cards if c.suits(hero) and (wounded or c.ware is not Supply.POTION)]
    if not cards:
        return press(Button.SPECIAL)
    best = min(cards, key=lambda card: isinstance(card.ware, Relic) == wounded)
    return press(Button.ACTION if offer.cards[offer.chosen] == best else Button.RIGHT)
