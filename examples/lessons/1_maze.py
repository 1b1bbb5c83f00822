"""Lesson 1: a binary tree maze. Walk to the green exit, and keep away from the red monster."""

from gridcade import kit

SIZE = 25  # Tiles across and down. It must be odd.
WALL = "wall"
FLOOR = "floor"
TILE = 2  # A tile is two pixels wide and high, just as the letter ㅁ is.


# 1. Start with walls. A tile is wall if its x or its y is even, and the other tiles are the cells.
def make_walls(size):
    if size % 2 == 0 or size < 7:
        raise ValueError(f"the size must be an odd number, 7 or more, and {size} is not")
    maze = []
    for y in range(size):
        row = []
        for x in range(size):
            if x % 2 == 0 or y % 2 == 0:
                row.append(WALL)
            else:
                row.append(FLOOR)
        maze.append(row)
    return maze


# 2. Every cell opens one wall: the one to its right, or the one below it.
def make_maze(size, rng):
    maze = make_walls(size)
    last = size - 2  # The last column of cells, and the last row.
    for y in range(1, size, 2):
        for x in range(1, size, 2):
            if x == last and y == last:
                pass  # Both of its walls are the border.
            elif x == last:
                maze[y + 1][x] = FLOOR  # The right column can only open down,
            elif y == last:
                maze[y][x + 1] = FLOOR  # and the bottom row only right.
            elif rng.chance(1, 2):
                maze[y][x + 1] = FLOOR
            else:
                maze[y + 1][x] = FLOOR
    return maze


# 3. Choose places at random. The monster gets a dead end, so that it never blocks the only way.
def choose_places(maze, rng):
    cells = []
    dead_ends = []
    for y in range(1, len(maze), 2):
        for x in range(1, len(maze), 2):
            cells.append((x, y))
            around = [maze[y - 1][x], maze[y + 1][x], maze[y][x - 1], maze[y][x + 1]]
            if around.count(WALL) == 3:
                dead_ends.append((x, y))
    monster = rng.choice(dead_ends)
    cells.remove(monster)
    rng.shuffle(cells)
    return cells[0], cells[1], monster


def neighbour(place, button):
    """The tile that an arrow leads to."""
    x, y = place
    dx, dy = kit.ARROWS[button]  # Right is (1, 0), and down is (0, 1).
    return (x + dx, y + dy)


def is_wall(maze, place):
    x, y = place
    return maze[y][x] == WALL


class Game:
    """All that the game has to remember. The kit calls `step` in every tick."""

    def __init__(self, setup):
        self.rng = kit.Rng(setup.seed)  # The same seed gives the same maze.
        self.maze = make_maze(SIZE, self.rng)
        self.player, self.exit, self.monster = choose_places(self.maze, self.rng)
        self.status = kit.Status.PLAYING
        self.score = 0

    # 4. An arrow moves the player one tile, unless that is wall. The exit ends the game.
    def step(self, keys):
        for button in keys.pressed:
            if button in kit.ARROWS:
                ahead = neighbour(self.player, button)
                if not is_wall(self.maze, ahead):
                    self.player = ahead
            if self.player == self.exit or self.player == self.monster:
                break  # No further key counts.
        if self.player == self.exit:
            self.status = kit.Status.WON
            self.score = 1
        elif self.player == self.monster:
            self.status = kit.Status.LOST


# 5. Draw every tile as a ㅁ. Only the colour says what it is.
def draw(game, canvas):
    player_x, player_y = game.player
    left = first_in_view(player_x, canvas.width // TILE)
    top = first_in_view(player_y, canvas.height // TILE)
    with canvas.camera(left * TILE, top * TILE):  # All that is drawn in here shifts by so much.
        for y in range(SIZE):
            for x in range(SIZE):
                if game.maze[y][x] == WALL:
                    canvas.text("ㅁ", x * TILE, y * TILE, kit.Color.WHITE)
        draw_tile(canvas, game.exit, kit.Color.GREEN, "EE")
        draw_tile(canvas, game.monster, kit.Color.RED, "MM")
        draw_tile(canvas, game.player, kit.Color.BLUE, "@@")


def draw_tile(canvas, place, color, letters):
    x, y = place
    canvas.text("ㅁ", x * TILE, y * TILE, color)
    # You may skip this line. It shows the letters, but only in a terminal that has no colours.
    canvas.sprite(kit.Sprite(".. ..", glyph=letters), x * TILE, y * TILE)


def first_in_view(player, tiles_in_view):
    """The first column, or row, to show."""
    if tiles_in_view >= SIZE:
        return (SIZE - tiles_in_view) // 2  # Less than 0, which leaves a margin round the maze.
    first = player - tiles_in_view // 2  # Keep the player in the middle,
    if first < 0:  # but never look past an edge.
        return 0
    if first > SIZE - tiles_in_view:
        return SIZE - tiles_in_view
    return first


def whole_size(game):
    """The kit gives us a screen of so many pixels, if it can."""
    return SIZE * TILE, SIZE * TILE


# 6. The bot keeps its right hand on the wall. `yield` hands the kit one tick's keys.
def bot(game):
    clockwise = [kit.Button.UP, kit.Button.RIGHT, kit.Button.DOWN, kit.Button.LEFT]
    facing = 0
    while True:
        facing = (facing + 1) % 4  # Try to the right first,
        ahead = neighbour(game.player, clockwise[facing])
        while is_wall(game.maze, ahead) or ahead == game.monster:
            facing = (facing - 1) % 4  # and turn left until it is free. -1 % 4 is 3.
            ahead = neighbour(game.player, clockwise[facing])
        yield kit.press(clockwise[facing])


# Hand the parts to the kit, which adds the loop, the screen, pause and scores.
GAME = kit.GameSpec(
    name="lesson-1",
    tick_ms=50,
    start=Game,
    draw=draw,
    bot=bot,
    controls=[kit.Control("move", list(kit.ARROWS), hold=kit.Hold.NEVER)],  # A press, a step.
    stretches=True,  # Use all of a larger screen.
    whole_size=whole_size,
)
kit.run(GAME)
