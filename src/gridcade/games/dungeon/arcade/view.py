"""What arcade mode adds to the crawl's picture: a layer under the actors, and one over them.

What can hurt the hero is red or orange, and round. What is the hero's own is blue and straight.
"""

from math import cos, sin

from gridcade.core.geometry import Point, Pos, Rect, sign
from gridcade.core.palette import Color
from gridcade.engine.canvas import Canvas
from gridcade.games.dungeon import props
from gridcade.games.dungeon.actors import place_of, stand
from gridcade.games.dungeon.arcade import prop_art
from gridcade.games.dungeon.arcade.floor import SPIKES_RISE, SPIKES_SHOW, Blast
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.art import PIXELS, UNITS, in_pixels
from gridcade.games.dungeon.effects import burst
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.monsters import MonsterState
from gridcade.games.dungeon.motion import tile_of
from gridcade.games.event_log import Event
from gridcade.games.shapes import draw_centred

FILL_TICKS = 28  # A mark fills up over the last ticks of its fuse.
BLAST_TICKS, COIN_TICKS = 8, 16


def draw_ground(canvas: Canvas, game: ArcadeCrawl, view: Rect) -> None:
    floor, fight, tick = game.floor, game.fight, game.log.tick
    for x, y in floor.seen_among(floor.pits, view):
        around = (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)
        above, below, left, right = (tile not in floor.pits for tile in around)
        sprite = prop_art.pit(above=above, below=below, left=left, right=right)
        canvas.sprite(sprite, x * PIXELS, y * PIXELS)
    for tile in floor.seen_among(floor.spikes, view):
        clock = fight.spike_clock if floor.room_at(tile) is fight.arena else 0
        sprite = prop_art.SPIKES_UP if clock >= SPIKES_RISE else prop_art.SPIKES_SHOWING
        canvas.sprite(sprite if clock >= SPIKES_SHOW else prop_art.SPIKES_FLAT, *tile * PIXELS)
    for blast in floor.blasts:
        if blast.kind != "powder":
            _draw_mark(canvas, blast, Color.RED if fight.threatens(blast) else Color.BLUE)
    for event in game.log.recent:
        if event.event_kind is EventKind.BLAST:
            _draw_blast(canvas, event, game.log.age(event) + canvas.blend)
    lit = {tile_of(blast.pos) for blast in floor.blasts if blast.kind == "keg"}
    for tile in floor.seen_among(floor.kegs, view):
        flashing = tile in lit and tick % 6 < 3
        canvas.sprite(prop_art.LIT_KEG if flashing else prop_art.KEG, *tile * PIXELS)
    for tile in floor.seen_among(floor.landmarks, view):
        is_shop = floor.landmarks[tile] == "shop"
        sprite = prop_art.MERCHANT if is_shop else prop_art.ALTAR[tick // 10 % 2]
        stand(canvas, sprite, (tile.x + 0.5) * PIXELS, (tile.y + 0.5) * PIXELS)


def _draw_blast(canvas: Canvas, event: Event, age: float) -> None:
    """It lies under the actors, so that it never hides the hero."""
    kind, reach = event.subject.split()
    (x, y), radius = in_pixels(event.pos), max(1, round(int(reach) / UNITS))
    if kind == "powder":
        burst(canvas, x, y, age, Color.SKY, 16, radius, BLAST_TICKS)
    elif age < BLAST_TICKS:
        draw_centred(canvas, prop_art.fireball(radius, int(age * 4 / BLAST_TICKS)), x, y)


def _draw_mark(canvas: Canvas, blast: Blast, color: int) -> None:
    """A hoop that fills from the middle, and bursts when it is full."""
    radius = max(1, round(blast.radius / UNITS))
    if (filled := round(radius * (1 - blast.fuse / FILL_TICKS))) > 0:
        draw_centred(canvas, prop_art.blot(filled, color), *in_pixels(blast.pos))
    draw_centred(canvas, prop_art.hoop(radius, color, "x"), *in_pixels(blast.pos))


def draw_air(canvas: Canvas, game: ArcadeCrawl) -> None:
    fight, tick = game.fight, game.log.tick
    for monster in fight.monsters:
        x, y = place_of(monster, canvas)
        if monster.guarded and monster.awake:
            draw_centred(canvas, prop_art.SHIELD, x, y + 1)
        if monster in fight.burning:
            canvas.sprite(prop_art.FIRE[tick // 3 % 2], x + tick // 6 % 3 - 2, y - 3)
        if monster in fight.chilled:
            for side in -2.5, 1.5:
                canvas.sprite(props.spark(Color.SKY), x + side, y + (tick / 4 + side) % 3 - 1)
        if monster.kind == "bomber" and monster.state is MonsterState.WARNING:
            _draw_lob(canvas, game, monster.pos, monster.since_state, monster.stats.warning)
    for knife in fight.knives:
        x, y = map(canvas.tween, in_pixels(knife.pos - knife.velocity), in_pixels(knife.pos))
        draw_centred(canvas, prop_art.knife(*_nearest_of_eight(knife.velocity)), x, y)
    if game.hero.warded:
        x, y = place_of(game.hero, canvas)
        angle = (tick + canvas.blend) / 6  # It circles the hero.
        draw_centred(canvas, prop_art.WARD, x + PIXELS * cos(angle), y - 1 + PIXELS * sin(angle))
    for event in game.log.recent:
        _draw_event(canvas, game, event)


def _nearest_of_eight(way: Pos) -> Pos:
    across = sign(way.x) if 2 * abs(way.x) > abs(way.y) else 0
    down = sign(way.y) if 2 * abs(way.y) > abs(way.x) else 0
    return Pos(across, down)


def _draw_lob(canvas: Canvas, game: ArcadeCrawl, start: Pos, flown: int, flight: int) -> None:
    for blast in game.floor.blasts:
        if blast.kind == "bomb" and blast.fuse == flight - flown:
            share = (flown + canvas.blend) / (flight + 1)
            place = _tossed(in_pixels(start), in_pixels(blast.pos), share, 9)
            draw_centred(canvas, prop_art.BOMB, *place)


def _tossed(start: Point, end: Point, share: float, height: int) -> Point:
    """Where something is after this share of its flight, on an arc of this height."""
    (x, y), (to_x, to_y) = start, end
    return x + (to_x - x) * share, y + (to_y - y) * share - 4 * height * share * (1 - share)


def _draw_event(canvas: Canvas, game: ArcadeCrawl, event: Event) -> None:
    age, (x, y) = game.log.age(event) + canvas.blend, in_pixels(event.pos)
    match event.event_kind:
        case EventKind.ARC if age < 5:
            spark = props.spark(Color.SKY if age > 2 else Color.WHITE)
            draw_centred(canvas, spark, x, y + x % 2 - 1)
        case EventKind.CLANG:
            burst(canvas, x, y, age, Color.WHITE, 8, 5, 6)
        case EventKind.FALL if age < 9:
            draw_centred(canvas, prop_art.hoop(3 - int(age // 3), Color.MIST, "o"), x, y)
        case EventKind.GAIN:
            burst(canvas, x, y, age, Color.SKY, 20, 14, 20)
        case EventKind.KILL if age < COIN_TICKS:  # Its coin flies to the hero.
            place = _tossed((x, y), place_of(game.hero, canvas), (age / COIN_TICKS) ** 2, 4)
            draw_centred(canvas, props.dot(Color.YELLOW), *place)
