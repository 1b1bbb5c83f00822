"""Fetch the gem from the maze, and keep away from the bat."""

from itertools import pairwise

import gridcade
import gridcade.kit as kit

TILE, TICK_MS = 4, 50
TILES = [kit.Sprite("kkkk " * 4, glyph=""), kit.Sprite("ssss ssss ssss SSSS", glyph="#")]
HERO = kit.Sprite(".yy. bbbb .bb. b..b", glyph="@")
GEM = kit.Sprite(".aa. awac aacc .cc.", glyph="$")
BAT = kit.Sprite("v..v vrrv .vv. ....", glyph="V")

# Ten tiles to the right and four down, then the same way back. Bats fly over walls.
OUT = gridcade.Pattern.through([(4, 3), (14, 3), (14, 7)], interval=300)
FLIGHT = OUT.then(OUT.reversed())


def bat_at(ms):
    return FLIGHT.position_at(ms % FLIGHT.duration_ms)


class Heist:
    def __init__(self, setup):
        self.status, self.score, self.ms = kit.Status.PLAYING, 0, 0
        self.maze = gridcade.generate_maze(19, 11, braid=0.5, ends="corners", seed=setup.seed)
        self.hero = self.maze.start

    def step(self, keys):
        self.ms += TICK_MS
        for button in keys.pressed:
            ahead = self.hero + kit.ARROWS.get(button, (0, 0))
            if self.maze.is_floor(ahead):
                self.hero = ahead
        if self.hero == bat_at(self.ms):
            self.status = kit.Status.LOST
        elif self.hero == self.maze.exit:
            self.status, self.score = kit.Status.WON, max(1, 600 - self.ms // 100)


def draw(game, canvas):
    canvas.text(f"Time {game.ms // 1000}", 2, 0)
    with canvas.camera(-2, -2):
        canvas.tiles(game.maze.walls.astype(int), TILES)
        canvas.sprite(GEM, *game.maze.exit * TILE)
        canvas.sprite(HERO, *game.hero * TILE, racer=True)
        canvas.sprite(BAT, *bat_at(game.ms) * TILE)
    canvas.sound(kit.Sound.WIN, game.status is kit.Status.WON)


def bot(game):
    """Take the shortest way, at a step a tick, and wait while the bat is just ahead."""
    for here, there in pairwise(gridcade.shortest_path(game.maze, game.hero, game.maze.exit)):
        while there == bat_at(game.ms + TICK_MS):
            yield kit.hold()
        yield kit.press(*(button for button, step in kit.ARROWS.items() if here + step == there))


GAME = kit.GameSpec(
    name="heist",
    tick_ms=TICK_MS,
    start=Heist,
    draw=draw,
    bot=bot,
    controls=[kit.Control("move", list(kit.ARROWS), hold=kit.Hold.NEVER)],
    summary=lambda game: ["The gem is yours!" if game.score else "The bat got you"],
    vitals=lambda game: game.hero,
)
kit.run(GAME)
