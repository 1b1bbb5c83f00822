"""Arcade's words on the screen: its status line, its news and how a run ended."""

from textwrap import wrap

from gridcade.core.text import clock
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.engine.palette import Color
from gridcade.games.dungeon.arcade.relics import WARES
from gridcade.games.dungeon.arcade.rules import Delve
from gridcade.games.dungeon.arcade.things import BADGES
from gridcade.games.dungeon.events import Happening
from gridcade.games.dungeon.hud import NEWS_TICKS, News, draw_hearts, draw_keys, latest_news
from gridcade.games.dungeon.scenery import realm_of
from gridcade.games.dungeon.tuning import TICK_MS

ADVICE_TICKS = 90
SUMMARY_WIDTH = 48
MOST_KNIVES_SHOWN = 6
# Said when a monster first wakes.
_ADVICE = {
    "bat": "Bats swoop across pits. A knife reaches them.",
    "toadstool": "Cut a toadstool's spores, or slip between them.",
    "knight": "A knight's shield drops after it thrusts.",
    "bomber": "A bomb lands where you stood. Keep moving.",
    "cinder": "Cinders explode. Use a knife.",
    "eye": "An eye's stare burns as far as a wall.",
    "boar": "A boar cannot stop, even for a pit.",
    "king": "Leave the circle before the king lands.",
    "minotaur": "Its armour holds until it hits a wall.",
    "boss": "Stay off the Warden's dotted route.",
}
_INVITATIONS = {
    "altar": ("Walk up to the altar, and choose a relic", Color.SKY),
    "shop": ("Walk up to the merchant to spend your coins", Color.PINK),
}
_FATES = {
    "slime": "Swallowed by a slime",
    "bat": "Bitten by a bat",
    "skeleton": "Cut down by a skeleton",
    "knight": "Run through by a knight",
    "boar": "Trampled by a boar",
    "beetle": "Pinched by a beetle",
    "toadstool": "Poisoned by a toadstool",
    "king": "Squashed by the Slime King",
    "minotaur": "Gored by the Minotaur",
    "boss": "Crushed by the Warden",
    "bolt": "Struck by a bolt",
    "bomb": "Caught in a blast",
    "keg": "Too near to a keg",
    "flame": "Burnt to a crisp",
    "quake": "Flattened from above",
    "spikes": "Skewered on spikes",
}


def draw_status(canvas: Canvas, game: Delve) -> None:
    hero = game.hero
    x = draw_hearts(canvas, game) - 1
    most = min(hero.most_knives, MOST_KNIVES_SHOWN)
    held = min(hero.knives, most)
    canvas.text("/" * held, x, 0, Color.SKY)
    canvas.text("·" * (most - held), x + held, 0, Color.GRAY)
    x += most + 1
    for words, color in (f"Attack {hero.attack}", Color.MIST), (f"${hero.coins}", Color.YELLOW):
        canvas.text(words, x, 0, color)
        x += len(words) + 2
    draw_keys(canvas, game, x)

    score, streak = f"Score {game.score}", f"×{game.streak}"
    right = canvas.width - 1
    canvas.text(streak, right, 0, Color.LIME if game.streak > 1 else Color.GRAY, align="right")
    right -= len(streak) + 1
    canvas.text(score, right, 0, Color.YELLOW, align="right")
    floor = f"Floor {game.depth + 1}/{game.depths}"
    canvas.text(floor, right - len(score) - 2, 0, Color.MIST, align="right")


def draw_badges(canvas: Canvas, game: Delve) -> None:
    for row, relic in enumerate(game.hero.relics):
        canvas.sprite(BADGES[relic], 0.5, LINE + 1 + 3 * row)


def news(game: Delve) -> News | None:
    log = game.log
    for event in reversed(log.recent):
        if event.happening is Happening.GAIN:
            return "{}: {}".format(*WARES[event.subject].value), Color.SKY
        if event.happening is Happening.UNTOUCHED and log.age(event) < NEWS_TICKS:
            coins = game.arcade.untouched_coins
            return f"Untouched! {coins} coins, and the score is ×{game.streak}", Color.YELLOW
        if event.happening in (Happening.SEAL, Happening.LOCKED, Happening.CLEAR):
            break
    return _advice(game) if game.sealed else latest_news(game) or _invitation(game)


def _advice(game: Delve) -> News | None:
    """New monsters that wake together are explained one after another."""
    until = 0
    for kind, woke in game.fight.met.items():
        if kind in _ADVICE:
            until = max(until, woke) + ADVICE_TICKS
            if game.log.tick < until and any(m.kind == kind for m in game.fight.monsters):
                return _ADVICE[kind], Color.MIST
    return None


def _invitation(game: Delve) -> News | None:
    floor = game.floor
    if room := floor.room_at(game.hero.tile):
        for tile, kind in floor.landmarks.items():
            if tile not in game.offers and room.plan.contains(tile):
                return _INVITATIONS[kind]
    return None


def summary(game: Delve) -> list[str]:
    totals = game.log.totals
    fate = _FATES.get(game.fight.last_harm, f"You fell in {realm_of(game.depth).name}")
    relics = ", ".join(relic.value.title for relic in game.hero.relics)
    return [
        "You escaped the dungeon!" if game.status is Status.WON else fate,
        f"Floor {game.depth + 1} of {game.depths}   Time {clock(game.log.tick * TICK_MS)}",
        f"Monsters slain {totals[Happening.KILL]}   Hits taken {totals[Happening.HURT]}",
        f"Rooms cleared {totals[Happening.CLEAR]}   Untouched {totals[Happening.UNTOUCHED]}",
        *(wrap(f"You carried: {relics}", SUMMARY_WIDTH) if relics else ()),
    ]
