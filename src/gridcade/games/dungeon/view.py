"""The crawl on the screen. The camera follows the hero, and settles on a room during a fight."""

from gridcade.core.geometry import Point, Rect, kept_on
from gridcade.core.palette import Color
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.games.dungeon import music, props
from gridcade.games.dungeon.actors import draw_actors, figure_of, place_of, stand
from gridcade.games.dungeon.arcade import cards
from gridcade.games.dungeon.arcade import hud as arcade_hud
from gridcade.games.dungeon.arcade.rules import ArcadeCrawl
from gridcade.games.dungeon.arcade.view import draw_air, draw_ground
from gridcade.games.dungeon.art import PIXELS, in_pixels
from gridcade.games.dungeon.collider_view import draw_colliders, draw_legend
from gridcade.games.dungeon.effects import SOUNDS, burst, draw_effects
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.hud import draw_news, draw_status, latest_news
from gridcade.games.dungeon.minimap import corner_of, draw_large_map, draw_small_map
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.rules import Crawl, Seal
from gridcade.games.dungeon.scenery import draw_scenery, hidden_doors, theme_of
from gridcade.games.event_log import Event

PAN_TICKS, FADE_TICKS, GATE_TICKS, HURT_TICKS = 14, 12, 12, 5


def draw(game: Crawl, canvas: Canvas) -> None:
    if isinstance(game, ArcadeCrawl):
        _draw_arcade(canvas, game)
    else:
        _draw_classic(canvas, game)
    for event_kind, sound in SOUNDS.items():
        canvas.sound(sound, game.log.totals[event_kind])
    if game.status is Status.PLAYING:
        canvas.music(music.BOSS if game.fight.boss else music.THEME)


def _draw_classic(canvas: Canvas, game: Crawl) -> None:
    if game.showing_map:
        draw_large_map(canvas, game)
    else:
        _draw_world(canvas, game)
        draw_legend(canvas, game)
        draw_news(canvas, game, None if game.fight.boss else latest_news(game))
    draw_status(canvas, game)


def _draw_arcade(canvas: Canvas, game: ArcadeCrawl) -> None:
    if game.showing_map:
        draw_large_map(canvas, game)
        cards.draw_relics_held(canvas, game.hero, LINE)
    elif game.offer:
        cards.draw_offer(canvas, game.offer, game.hero)
    else:
        _draw_world(canvas, game)
        arcade_hud.draw_badges(canvas, game)
        draw_news(canvas, game, arcade_hud.news(game))
    arcade_hud.draw_status(canvas, game)


def _draw_world(canvas: Canvas, game: Crawl) -> None:
    stage = Rect(0, LINE, canvas.width, canvas.height - LINE)
    left, top = _camera(canvas, game, stage)
    corner = int(left // PIXELS), int(top // PIXELS)
    view = Rect(*corner, stage.width // PIXELS + 2, stage.height // PIXELS + 2)
    view = view.clipped(game.floor.bounds)
    with canvas.camera(left, top, within=stage):
        theme = theme_of(game.depth)
        draw_scenery(canvas, game.floor, theme, view, game.hero.tile, game.log.tick)
        if isinstance(game, ArcadeCrawl):
            draw_ground(canvas, game, view.grown(1))
        _draw_things(canvas, game, view.grown(1))
        if game.seal:
            _draw_gates(canvas, game, game.seal)
        draw_colliders(canvas, game, view)
        draw_actors(canvas, game)
        draw_effects(canvas, game)
        if isinstance(game, ArcadeCrawl):
            draw_air(canvas, game)

    if game.hero.since_hurt < HURT_TICKS:
        canvas.fill(Color.RED, *stage, opacity=0.2 * (1 - game.hero.since_hurt / HURT_TICKS))
    if game.depth and (ticks := game.log.tick - game.arrived) < FADE_TICKS:
        canvas.fill(Color.INK, *stage, opacity=1 - ticks / FADE_TICKS)
    hidden = corner_of(canvas)
    hidden = hidden._replace(x=hidden.x + int(left), y=hidden.y - LINE + int(top))
    if not (game.sealed and _pixels_of(game.sealed.room.rect).overlaps(hidden)):
        draw_small_map(canvas, game)


def _pixels_of(tiles: Rect) -> Rect:
    return Rect(*(side * PIXELS for side in tiles))


def _camera(canvas: Canvas, game: Crawl, stage: Rect) -> Point:
    """The point of the world at the top left of the stage."""
    x, y = place_of(game.hero, canvas)
    left, top = x - stage.width // 2, y - stage.height // 2
    if seal := game.seal:
        now = game.log.tick + canvas.blend
        ticks = now - seal.since if seal.until is None else PAN_TICKS - (now - seal.until)
        share = min(max(ticks / PAN_TICKS, 0), 1)
        share *= share * (3 - 2 * share)
        room = _pixels_of(seal.room.rect.grown(1))
        left += (kept_on(left, stage.width, room.x, room.width) - left) * share
        top += (kept_on(top, stage.height, room.y, room.height) - top) * share
    if game.hero.since_hurt < HURT_TICKS and game.status is Status.PLAYING:
        left += (-1) ** game.hero.since_hurt
    elif game.status is Status.PLAYING and any(_shakes(event, game) for event in game.log.recent):
        top += (-1) ** game.log.tick / 2
    # The half makes a terminal, which rounds down, put everything on the nearest pixel.
    return round(left * DOTS) / DOTS - 0.5, round(top * DOTS) / DOTS - 0.5


def _shakes(event: Event, game: Crawl) -> bool:
    heavy = event.event_kind is EventKind.BLAST and event.subject.startswith(("keg", "quake"))
    return heavy and game.log.age(event) < HURT_TICKS


def _draw_things(canvas: Canvas, game: Crawl, view: Rect) -> None:
    floor, tick = game.floor, game.log.tick
    for tile in floor.seen_among(floor.level.exits, view):
        guarded = (room := floor.room_at(tile)) and not room.cleared
        if guarded and game.tuning.arcade and tile == floor.level.exits[0]:
            continue  # In a boss's room, among real obstacles, it would look like one.
        canvas.sprite(props.STAIRS, *tile * PIXELS)
        if guarded:
            canvas.sprite(props.gate(PIXELS), *tile * PIXELS)
    for tile in floor.seen_among(floor.locks, view):
        canvas.sprite(props.LOCKS[props.key_color_name(floor.locks[tile])], *tile * PIXELS)
    for tile in floor.seen_among(floor.loot, view):
        (x, y), loot = tile * PIXELS, floor.loot[tile][0]
        if loot.in_chest:
            canvas.sprite(props.CHEST, x, y)
        else:
            is_key = loot.kind == "key"
            sprite = props.KEYS[props.key_color_name(loot.id)] if is_key else props.LOOT[loot.kind]
            canvas.sprite(sprite, x, y - abs(tick // 4 % 6 - 3) / 4)
    for room in floor.rooms_in(view):
        for kind, tile, _ in room.statues:
            if floor.seen[tile.y, tile.x] and view.contains(tile):
                stand(canvas, figure_of(kind, 0, "stone"), *in_pixels(middle_of(tile)))


def _draw_gates(canvas: Canvas, game: Crawl, seal: Seal) -> None:
    """Bars shoot up out of the floor, and sink back in a shower of sparks."""
    now = game.log.tick
    if seal.until is None:
        age, color = now - seal.since, Color.ORANGE
        height = min(PIXELS, age + 1)
    else:
        age, color = now - seal.until, Color.LIME
        height = PIXELS - age * PIXELS // GATE_TICKS
    hidden = hidden_doors(game.floor)
    for gate in (gate for gate in seal.gates if gate not in hidden):
        x, y = gate * PIXELS
        if height > 0:
            canvas.sprite(props.gate(height), x, y + PIXELS - height)
        burst(canvas, x + PIXELS / 2, y + PIXELS / 2, age + canvas.blend, color, 8, 5, 18)
