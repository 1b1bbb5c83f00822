"""Lesson 2: the main loop. Watch Sidewinder carve a maze, one cell in each tick.

Every game is one loop, which goes round 30 times a second:

    while the game is on:
        read the keys       (input)
        change the world    (update)
        paint the world     (draw)
        wait for the rest of the 30th of a second

One time round is a tick. The kit has the `while` and the waiting, and we write the other three.
"""

from gridcade import kit

WIDTH = 39  # In tiles. Both must be odd.
HEIGHT = 21
WALL = "wall"
FLOOR = "floor"
TILE = 2  # Pixels.
TICKS_A_SECOND = 30


# 1. Start with nothing but wall. The cells are the tiles whose x and y are both odd.
def make_walls():
    maze = []
    for _ in range(HEIGHT):
        maze.append([WALL] * WIDTH)
    return maze


class Game:
    """All that has to be remembered from one tick to the next."""

    def __init__(self, setup):
        self.rng = kit.Rng(setup.seed)
        self.maze = make_walls()
        self.x = 1  # The cell to carve next.
        self.y = 1
        self.run = []  # The x of each cell in the run: a stretch of joined cells in this row.
        self.paused = False
        self.wants_one_cell = False
        self.ticks = 0
        self.status = kit.Status.PLAYING
        self.score = 0  # The cells carved.

    # 2. The body of the loop. The kit calls `step`, then `draw`, and then it waits.
    def step(self, keys):
        self.ticks += 1
        read_input(self, keys)
        update(self)


def is_finished(game):
    return game.y >= HEIGHT


# 3. Input. The keys only say what the player wants.
def read_input(game, keys):
    game.wants_one_cell = kit.Button.RIGHT in keys.pressed
    if kit.Button.ACTION in keys.pressed:  # That is Space.
        if is_finished(game):
            game.status = kit.Status.WON
        else:
            game.paused = not game.paused


# 4. Update. A plain `for` loop would carve the whole maze before anything was drawn. So the game
# remembers where it has got to, and each tick does a little more.
def update(game):
    if is_finished(game):
        return
    if game.paused and not game.wants_one_cell:
        return
    carve_cell(game)
    game.score += 1
    game.x += 2
    if game.x >= WIDTH:
        game.x = 1
        game.y += 2


# 5. Sidewinder. Go right, or end the run and open down from one of its cells.
def carve_cell(game):
    x = game.x
    y = game.y
    game.maze[y][x] = FLOOR
    game.run.append(x)

    # The border stays shut: the last column cannot go right, nor the last row down.
    can_go_right = x < WIDTH - 2
    can_go_down = y < HEIGHT - 2
    if can_go_right and can_go_down:
        goes_right = game.rng.chance(1, 2)
    elif can_go_right:
        goes_right = True
    else:
        goes_right = False

    if goes_right:
        game.maze[y][x + 1] = FLOOR
    else:
        if can_go_down:
            chosen = game.rng.choice(game.run)
            game.maze[y + 1][chosen] = FLOOR
        game.run = []


# 6. Draw. Paint everything afresh, and change nothing.
def draw(game, canvas):
    for y in range(HEIGHT):
        for x in range(WIDTH):
            if game.maze[y][x] == WALL:
                draw_tile(canvas, "●", x, y, kit.Color.GREEN)
    for x in game.run:
        draw_tile(canvas, "o", x, game.y, kit.Color.YELLOW)

    if is_finished(game):
        message = "Finished. Space ends it."
    elif game.paused:
        message = "Paused. Right carves one cell."
    else:
        message = "The run is yellow."
    if not is_finished(game):
        draw_tile(canvas, "@", game.x, game.y, kit.Color.WHITE)
    canvas.text(f"Tick {game.ticks}   Cells {game.score}   {message}", 1, 0, kit.Color.MIST)


def draw_tile(canvas, letter, x, y, color):
    canvas.text(letter, 1 + x * TILE, 4 + y * TILE, color)  # Below the line of text.


# 7. The bot watches to the end, looks at the maze for a second, and presses Space.
def bot(game):
    while not is_finished(game):
        yield kit.hold()  # Hold no key.
    for _ in range(TICKS_A_SECOND):
        yield kit.hold()
    yield kit.press(kit.Button.ACTION)


# Hand the parts to the kit, which adds the loop, the screen, pause and scores.
GAME = kit.GameSpec(
    name="lesson-2",
    tick_ms=1000 // TICKS_A_SECOND,
    start=Game,
    draw=draw,
    bot=bot,
    controls=[
        kit.Control("stop or go", [kit.Button.ACTION], hold=kit.Hold.NEVER),
        kit.Control("one cell", [kit.Button.RIGHT], hold=kit.Hold.NEVER),
    ],
)
kit.run(GAME)
