"""The hero, the monsters and their bolts on the screen, with the warning of every attack."""

from math import cos, sin, tau

from gridcade.core.geometry import Point, Pos
from gridcade.core.palette import Color
from gridcade.drawing.sprite import DOTS, Sprite
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Status
from gridcade.games.dungeon import art, props
from gridcade.games.dungeon.arcade.monster_art import FIGURES
from gridcade.games.dungeon.art import PIXELS, UNITS, Tint
from gridcade.games.dungeon.boss import Boss
from gridcade.games.dungeon.monsters import Beetle, Monster, MonsterState
from gridcade.games.dungeon.motion import Body, tile_of
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import BOSSES
from gridcade.games.shapes import draw_centred

FLASH_TICKS = 3
LEAP_PIXELS = 9
BAR_TICKS = 60  # How long a monster's health shows after a blow.
BOLT_WARNING_TICKS = 14  # How much of a bolt's flight its warning shows.
PATROL_WARNING_TICKS = range(7, 29, 7)


def place_of(body: Body, canvas: Canvas) -> Point:
    """Its middle in pixels, to a whole dot so that it never quivers against the camera."""
    x, y = map(canvas.tween, body.before, body.pos)
    return round(x / UNITS * DOTS) / DOTS, round(y / UNITS * DOTS) / DOTS


def stand(canvas: Canvas, sprite: Sprite, x: float, y: float) -> None:
    """Draw a figure whose body is the square at its foot."""
    canvas.sprite(sprite, x - sprite.width / 2, y + sprite.width / 2 - sprite.height)


def figure_of(kind: str, stride: int, tint: Tint) -> Sprite:
    if kind == "slime":  # It has no feet to lift.
        return art.posed(art.SQUASHED_SLIME if stride == 1 else art.MONSTERS[kind], 0, tint)
    return art.posed(art.MONSTERS.get(kind) or FIGURES[kind], stride, tint)


def draw_actors(canvas: Canvas, game: Crawl) -> None:
    seen = game.floor.seen
    monsters = [monster for monster in game.fight.monsters if seen[monster.tile[::-1]]]
    for monster in monsters:
        _draw_warning(canvas, monster, game)
    for monster in sorted(monsters, key=lambda monster: monster.pos.y):
        _draw_monster(canvas, monster, game.log.tick)
    _draw_hero(canvas, game)
    for pos, velocity in game.fight.bolts:
        x, y = map(canvas.tween, pos - velocity, pos)
        canvas.sprite(props.BOLT[game.log.tick // 3 % 2], x / UNITS - 1, y / UNITS - 1)


def _stride(body: Body, tick: int) -> int:
    return 0 if body.pos == body.before else 1 + tick // 4 % 2


def _draw_hero(canvas: Canvas, game: Crawl) -> None:
    hero, tick = game.hero, game.log.tick
    x, y = place_of(hero, canvas)
    if game.status is Status.LOST:
        stand(canvas, art.FALLEN, x, y)
    elif hero.rolling:
        stand(canvas, art.ROLL[hero.since_roll * (hero.heading.x or 1) % len(art.ROLL)], x, y)
    else:
        slashing = hero.since_swing < props.SLASH_FRAMES
        tint: Tint = "angry" if hero.safe and hero.since_hurt // 3 % 2 == 0 else "plain"
        facing = hero.aim if slashing else hero.heading
        figure = art.hero(facing, _stride(hero, tick), tint)
        stand(canvas, art.rim(figure), x, y)
        stand(canvas, figure, x, y)
        if slashing:
            stand(canvas, props.slash(hero.aim, hero.since_swing), x, y)


def _draw_monster(canvas: Canvas, monster: Monster, tick: int) -> None:
    x, y = place_of(monster, canvas)
    sprite = figure_of(monster.kind, _stride(monster, tick), _tint(monster))
    if monster.awake and not monster.tangible:  # It is in mid-leap.
        share = (monster.since_state + canvas.blend) / (monster.stats.attack + 1)
        y -= LEAP_PIXELS * 4 * share * (1 - share)
    if monster.kind in BOSSES:
        stand(canvas, art.rim(sprite), x, y)
    stand(canvas, sprite, x, y)
    above = y + sprite.width / 2 - sprite.height
    if monster.state is MonsterState.WARNING:
        canvas.sprite(props.ALERT, x - 1, above - props.ALERT.height)
    elif monster.since_hit < BAR_TICKS and monster.kind not in BOSSES:
        left = -(-PIXELS * monster.health // monster.full_health)
        canvas.sprite(props.health_bar(left), x - PIXELS / 2, above - 1)


def _tint(monster: Monster) -> Tint:
    blink = monster.since_state // 3 % 2 == 0
    flash = 2 if monster.kind in BOSSES else FLASH_TICKS  # A boss is hit too often for more.
    if monster.since_hit < flash and not monster.guarded:
        return "dented" if monster.kind in BOSSES else "struck"
    if blink and monster.state is MonsterState.WAKING:
        return "stone"
    if blink and monster.state is MonsterState.WARNING:
        return "warning"
    return "angry" if monster.kind in BOSSES and monster.raging else "plain"


def _draw_warning(canvas: Canvas, monster: Monster, game: Crawl) -> None:
    """A ring that closes on a monster as it wakes, and a dotted line where danger will come."""
    x, y = place_of(monster, canvas)
    if monster.state is MonsterState.WAKING:
        radius = 2 + PIXELS * (1 - monster.since_state / game.tuning.waking)
        for number in range(6):
            angle = tau * number / 6 + monster.since_state / 5
            mote = x - 0.5 + radius * cos(angle), y - 0.5 + radius * sin(angle)
            canvas.sprite(props.spark(Color.VIOLET), *mote)
    elif monster.state is MonsterState.WARNING:
        if ticks := monster.lunge():
            _draw_course(canvas, game, monster.pos, monster.aim, ticks + 2)
        for velocity in monster.volley():
            _draw_course(canvas, game, monster.pos, velocity, BOLT_WARNING_TICKS)
    if isinstance(monster, Beetle | Boss) and monster.awake:
        walked = 0 if monster.state is MonsterState.WARNING else monster.since_state
        for ticks in PATROL_WARNING_TICKS:
            point = monster.ahead(ticks - walked % PATROL_WARNING_TICKS.step)
            draw_centred(canvas, props.dot(Color.TAN), *art.in_pixels(point))


def _draw_course(canvas: Canvas, game: Crawl, start: Pos, velocity: Pos, ticks: int) -> None:
    for tick in range(2, ticks + 1, 2):
        point = start + velocity * tick
        tile = tile_of(point)
        if not game.floor.level.is_floor(tile) or (game.sealed and tile in game.sealed.gates):
            return
        draw_centred(canvas, props.dot(Color.RED), *art.in_pixels(point))
