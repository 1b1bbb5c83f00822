"""The maze on screen: a line of figures, and below it as much of the maze as fits."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import floor

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Point, Pos, Rect, kept_on
from gridcade.core.language import tr, tr_count
from gridcade.core.palette import Color
from gridcade.core.text import clock
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.engine.input import Button
from gridcade.engine.sound import Sound
from gridcade.games.maze import art
from gridcade.games.maze.arcade.maze import ArcadeMaze
from gridcade.games.maze.rules import MazeGame
from gridcade.games.maze.tuning import TICK_MS
from gridcade.levels.level import Marker

LETTERS = {"classic": "ㅁ", "dots": "● "}
BLINK_TICKS, FLICKER_TICKS = 12, 4
BEACON_TICKS = 24


def draw(game: MazeGame, canvas: Canvas) -> None:
    draw_maze(game, canvas, Rect(0, LINE, canvas.width, canvas.height - LINE))
    _draw_figures(game, canvas)
    canvas.sound(Sound.STEP, game.steps)
    canvas.sound(Sound.BUMP, game.bumps)
    canvas.sound(Sound.CHIME, game.hints)
    canvas.sound(Sound.WIN, game.status is Status.WON)
    canvas.sound(Sound.LOSE, game.status is Status.LOST)


def draw_maze(game: MazeGame, canvas: Canvas, room: Rect, stone: int = 0) -> None:
    level, theme = game.level, game.tuning.theme
    fits_twice = min(room.width // level.width, room.height // level.height) >= 2 * art.TILE
    tile = art.TILE * (2 if fits_twice and theme == "blocks" else 1)

    player = canvas.tween(game.was.x, game.player.x), canvas.tween(game.was.y, game.player.y)
    left = _scroll(player[0], level.width, room.width, tile)
    # Reckoned in lines, so that a row of tiles never straddles two lines of the terminal.
    top = LINE * _scroll(player[1], level.height, room.height // LINE, tile // LINE)
    shown = Rect(floor(left / tile), floor(top / tile), room.width // tile, room.height // tile)
    shown = shown.grown(2).clipped(Rect(0, 0, level.width, level.height))
    with canvas.camera(left, top, within=room):
        if theme == "blocks":
            pictures = art.blocks(tile // art.TILE, game.tuning.fog, stone)
            _draw_blocks(game, canvas, shown, player, pictures)
        else:
            _draw_letters(game, canvas, shown, LETTERS[theme])
        if isinstance(game, ArcadeMaze) and game.status is Status.PLAYING:
            _draw_beacon(game, canvas, player, tile)


def summary(game: MazeGame) -> list[str]:
    time = tr("Time {time}", time=f"{clock(game.ms)}.{game.ms // 100 % 10}")
    if game.status is Status.WON:
        escaped = tr_count("Escaped in {count} step", "Escaped in {count} steps", game.steps)
        shortest = tr("Shortest possible {steps}", steps=game.shortest)
        return [escaped, f"{shortest}   {time}"]
    return [tr_count("Caught after {count} step", "Caught after {count} steps", game.steps), time]


def _scroll(player: float, tiles: int, room: int, tile: int) -> float:
    """Where the camera stands on one axis: a maze that fits is centred, or else the player is."""
    return kept_on((player - room // tile // 2) * tile, room, 0, tiles * tile)


def _draw_blocks(
    game: MazeGame, canvas: Canvas, shown: Rect, player: Point, pictures: art.Blocks
) -> None:
    tile, blink = pictures.gem.width, game.ticks // BLINK_TICKS % 2
    canvas.tiles(_tile_kinds(game, shown), pictures.tiles, shown.x * tile, shown.y * tile)
    if game.hint:
        middle = (tile - 1) / 2
        thread = [(x * tile + middle, y * tile + middle) for x, y in game.hint]
        canvas.line(thread, Color.TEAL, glyph="*")
    for before, pos in pairwise(game.hint):
        canvas.sprite(pictures.arrows[pos - before], *pos * tile)
    for x, y in _known_exits(game):
        canvas.sprite(pictures.exit[blink], x * tile, y * tile)
    for thing in _known_things(game):
        by_id = {"key": pictures.keys, "lock": pictures.doors}.get(thing.kind, (pictures.gem,))
        canvas.sprite(by_id[thing.id or 0], *thing.pos * tile)
    pose = 2 * (game.facing is Button.LEFT) + game.steps % 2
    if not _flickers(game):
        canvas.sprite(pictures.explorer[pose], player[0] * tile, player[1] * tile, racer=True)
    for was, now in _monsters_in_sight(game):
        left, top = canvas.tween(was.x, now.x) * tile, canvas.tween(was.y, now.y) * tile
        canvas.sprite(pictures.monster[(now.x + now.y) % 2], left, top)


def _draw_beacon(game: MazeGame, canvas: Canvas, player: Point, tile: int) -> None:
    """A frame closes in on the player as a maze begins: the clock leaves no time to search."""
    if (margin := (BEACON_TICKS - game.ticks) // 4) > 0:
        left, top = player[0] * tile - margin, player[1] * tile - margin
        side = tile - 1 + 2 * margin
        corners = (0, 0), (side, 0), (side, side), (0, side), (0, 0)
        canvas.line([(left + x, top + y) for x, y in corners], Color.YELLOW)


def _tile_kinds(game: MazeGame, shown: Rect) -> NDArray[np.uint8]:
    return _tile_kinds_after(game, shown, game.steps, _is_foggy(game))


@lru_cache(maxsize=2)  # Tiles change only with a step. One entry is the ghost's.
def _tile_kinds_after(game: MazeGame, shown: Rect, steps: int, foggy: bool) -> NDArray[np.uint8]:
    kinds = _walls_shown(game, shown) | game.trodden[shown.slices] * np.uint8(art.TRODDEN)
    if foggy:
        lit = np.zeros_like(kinds, bool)
        for x, y in filter(shown.contains, game.in_sight):
            lit[y - shown.y, x - shown.x] = True
        kinds[~lit] |= art.REMEMBERED
        kinds[~game.seen[shown.slices]] = art.UNSEEN
    return kinds


@lru_cache(maxsize=2)
def _walls_shown(game: MazeGame, shown: Rect) -> NDArray[np.uint8]:
    return wall_kinds(game.level.walls[shown.slices])


def wall_kinds(walls: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Which picture each wall has, by the sides on which it is open."""
    is_open = np.pad(~walls, 1, constant_values=True).view(np.uint8)
    edges = (
        is_open[:-2, 1:-1] * art.OPEN_ABOVE
        | is_open[1:-1, 2:] * art.OPEN_RIGHT
        | is_open[2:, 1:-1] * art.OPEN_BELOW
        | is_open[1:-1, :-2] * art.OPEN_LEFT
    )
    return np.where(walls, edges | art.WALL, np.uint8(0))


def _draw_letters(game: MazeGame, canvas: Canvas, shown: Rect, letter: str) -> None:
    kinds = _tile_kinds(game, shown) & (art.WALL | art.REMEMBERED)
    for kind, color in (art.WALL, Color.WHITE), (art.WALL | art.REMEMBERED, Color.STONE):
        # Each run of walls in a row is one piece of text.
        rows, columns = np.diff(kinds == kind, prepend=False, append=False).nonzero()
        for y, (x, end) in zip(rows[::2].tolist(), columns.reshape(-1, 2).tolist(), strict=True):
            left, top = (shown.x + x) * art.TILE, (shown.y + y) * art.TILE
            canvas.text(letter * (end - x), left, top, color)

    # Without colour the same letter would say nothing, so a glyph stands in for each.
    def mark(pos: Pos, color: int, glyph: str, racer: bool = False) -> None:
        x, y = pos * art.TILE
        canvas.text(letter, x, y, color, racer=racer)
        canvas.sprite(art.glyph_only(glyph), x, y)

    for pos in game.hint:
        mark(pos, art.HINT, "**")
    for pos in _known_exits(game):
        mark(pos, Color.GREEN, "EE")
    for thing in _known_things(game):
        canvas.text(*_lettered(thing))
    if not _flickers(game):
        mark(game.player, Color.BLUE, "@@", racer=True)
    for _, pos in _monsters_in_sight(game):
        canvas.text("MM", *pos * art.TILE, Color.RED)  # Not the letter: red can pass for green.


def _lettered(thing: Marker) -> tuple[str, int, int, int]:
    x, y = thing.pos * art.TILE
    if thing.id is None:
        return "<>", x, y, Color.VIOLET
    return f"{'k' if thing.kind == 'key' else 'D'}{thing.id + 1}", x, y, art.KEY_COLORS[thing.id]


def _flickers(game: MazeGame) -> bool:
    if not isinstance(game, ArcadeMaze) or game.status is not Status.PLAYING:
        return False  # The last picture stands still, so the player must be in it.
    return game.is_spared and game.ticks // FLICKER_TICKS % 3 == 2


def _known_things(game: MazeGame) -> list[Marker]:
    if not isinstance(game, ArcadeMaze):
        return []
    return [thing for thing in game.things.values() if not _is_foggy(game) or game.shows(thing)]


def _is_foggy(game: MazeGame) -> bool:
    return game.tuning.fog and game.status is Status.PLAYING


def _known_exits(game: MazeGame) -> list[Pos]:
    """Against the clock, the exit shines through the fog."""
    hidden = _is_foggy(game) and not isinstance(game, ArcadeMaze)
    return [pos for pos in game.level.exits if not hidden or game.seen[pos.y, pos.x]]


def _monsters_in_sight(game: MazeGame) -> Iterator[tuple[Pos, Pos]]:
    """Where each was a tick ago, and is now."""
    for monster in game.monsters:
        now = monster.position_at(game.ms)
        if not _is_foggy(game) or now in game.in_sight:
            yield monster.position_at(max(0, game.ms - TICK_MS)), now


def _draw_figures(game: MazeGame, canvas: Canvas) -> None:
    prize = game.prize if game.status is Status.PLAYING else game.score
    figures = [
        (tr("STEPS"), str(game.steps)),
        (tr("TIME"), clock(game.ms)),
        (tr("PRIZE"), str(prize)),
    ]
    for x, (label, figure) in zip((-18, 0, 20), figures, strict=True):
        draw_figure(canvas, x, label, figure)


def draw_figure(canvas: Canvas, x: int, label: str, figure: str, color: int = Color.WHITE) -> None:
    """The figure starts `x` from the middle. Its label ends there, so a zoom cannot part them."""
    canvas.text(label, canvas.width // 2 + x - 1, 0, Color.GRAY, align="right")
    canvas.text(figure, canvas.width // 2 + x, 0, color)
