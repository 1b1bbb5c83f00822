"""Arcade's words on the screen: its status line, its news and how a run ended."""

from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width, wrapped
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.games.dungeon import hud
from gridcade.games.dungeon.arcade.cards import relics_held
from gridcade.games.dungeon.arcade.prop_art import BADGES, HELD_KNIFE, THROWN_KNIFE
from gridcade.games.dungeon.arcade.relics import WARES
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.hud import NEWS_TICKS, News

ADVICE_TICKS = 90
SUMMARY_WIDTH = 48
MOST_KNIVES_SHOWN = 6
# Said when a monster first wakes.
_ADVICE = {
    "bat": Phrase("Bats swoop across pits. A knife reaches them."),
    "toadstool": Phrase("Cut a toadstool's spores, or slip between them."),
    "knight": Phrase("A knight's shield drops after it thrusts."),
    "bomber": Phrase("A bomb lands where you stood. Keep moving."),
    "cinder": Phrase("Cinders explode. Use a knife."),
    "eye": Phrase("An eye's stare burns as far as a wall."),
    "boar": Phrase("A boar cannot stop, even for a pit."),
    "king": Phrase("Leave the circle before the king lands."),
    "minotaur": Phrase("Its armour holds until it hits a wall."),
    "boss": Phrase("Stay off the Warden's dotted route."),
}
_INVITATIONS = {
    "altar": (Phrase("Walk up to the altar, and choose a relic"), Color.SKY),
    "shop": (Phrase("Walk up to the merchant to spend your coins"), Color.PINK),
}
_FATES = {
    "slime": Phrase("Swallowed by a slime"),
    "bat": Phrase("Bitten by a bat"),
    "skeleton": Phrase("Cut down by a skeleton"),
    "knight": Phrase("Run through by a knight"),
    "boar": Phrase("Trampled by a boar"),
    "beetle": Phrase("Pinched by a beetle"),
    "toadstool": Phrase("Poisoned by a toadstool"),
    "king": Phrase("Squashed by the Slime King"),
    "minotaur": Phrase("Gored by the Minotaur"),
    "boss": Phrase("Crushed by the Warden"),
    "bolt": Phrase("Struck by a bolt"),
    "bomb": Phrase("Caught in a blast"),
    "keg": Phrase("Too near to a keg"),
    "flame": Phrase("Burnt to a crisp"),
    "quake": Phrase("Flattened from above"),
    "spikes": Phrase("Skewered on spikes"),
}


def draw_status(canvas: Canvas, game: ArcadeCrawl) -> None:
    hero = game.hero
    x = hud.draw_hearts(canvas, game) - 1
    most = min(hero.most_knives, MOST_KNIVES_SHOWN)
    held = min(hero.knives, most)
    for place in range(most):
        canvas.sprite(HELD_KNIFE if place < held else THROWN_KNIFE, x, 0)
        x += HELD_KNIFE.width
    x += 1
    attack = tr("Attack {power}", power=hero.attack)
    for words, color in (attack, Color.MIST), (f"${hero.coins}", Color.YELLOW):
        canvas.text(words, x, 0, color)
        x += text_width(words) + 2
    hud.draw_keys(canvas, game, x)

    score, streak = tr("Score {score}", score=game.score), f"×{game.streak}"
    right = canvas.width - 1
    canvas.text(streak, right, 0, Color.LIME if game.streak > 1 else Color.GRAY, align="right")
    right -= len(streak) + 1
    canvas.text(score, right, 0, Color.YELLOW, align="right")
    floor = tr("Floor {floor}/{floors}", floor=game.depth + 1, floors=game.depths)
    canvas.text(floor, right - text_width(score) - 2, 0, Color.MIST, align="right")


def draw_badges(canvas: Canvas, game: ArcadeCrawl) -> None:
    for row, relic in enumerate(game.hero.relics):
        canvas.sprite(BADGES[relic], 0.5, LINE + 1 + 3 * row)


def news(game: ArcadeCrawl) -> News | None:
    log = game.log
    for event in reversed(log.recent):
        if event.event_kind is EventKind.GAIN:
            return "{}: {}".format(*map(tr, WARES[event.subject].value)), Color.SKY
        if event.event_kind is EventKind.UNTOUCHED and log.age(event) < NEWS_TICKS:
            coins = game.arcade.untouched_coins
            words = Phrase("Untouched! {coins} coins, and the score is ×{streak}")
            return tr(words, coins=coins, streak=game.streak), Color.YELLOW
        if event.event_kind in (EventKind.SEAL, EventKind.LOCKED, EventKind.CLEAR):
            break
    return _advice(game) if game.sealed else hud.latest_news(game) or _invitation(game)


def _advice(game: ArcadeCrawl) -> News | None:
    """New monsters that wake together are explained one after another."""
    until = 0
    for kind, woke in game.fight.met.items():
        if kind in _ADVICE:
            until = max(until, woke) + ADVICE_TICKS
            if game.log.tick < until and any(m.kind == kind for m in game.fight.monsters):
                return tr(_ADVICE[kind]), Color.MIST
    return None


def _invitation(game: ArcadeCrawl) -> News | None:
    floor = game.floor
    if room := floor.room_at(game.hero.tile):
        for tile, kind in floor.landmarks.items():
            if tile not in game.offers and room.shape.contains(tile):
                words, color = _INVITATIONS[kind]
                return tr(words), color
    return None


def summary(game: ArcadeCrawl) -> list[str]:
    totals = game.log.totals
    slain, hits = totals[EventKind.KILL], totals[EventKind.HURT]
    rooms, untouched = totals[EventKind.CLEAR], totals[EventKind.UNTOUCHED]
    harm, relics = game.fight.last_harm, relics_held(game.hero)
    fate = tr(_FATES[harm]) if harm in _FATES else hud.where_fallen(game)
    return [
        tr("You escaped the dungeon!") if game.status is Status.WON else fate,
        hud.how_far(game),
        tr("Monsters slain {slain}   Hits taken {hits}", slain=slain, hits=hits),
        tr("Rooms cleared {rooms}   Untouched {untouched}", rooms=rooms, untouched=untouched),
        *(wrapped(tr("You carried: {relics}", relics=relics), SUMMARY_WIDTH) if relics else ()),
    ]
