"""Lesson 3: corridors and their colliders. Fetch the coin from every room."""

from gridcade import kit

COLUMNS, ROWS = 20, 11  # In tiles.
TILE = 4  # Pixels.
STEP = 2  # The pixels that the player moves in a tick.

# 1. A corridor is made of six pieces. A piece is the list of the sides that have a wall.
ACROSS = ["top", "bottom"]
UPRIGHT = ["left", "right"]
TOP_LEFT = ["left", "top"]
TOP_RIGHT = ["right", "top"]
BOTTOM_LEFT = ["left", "bottom"]
BOTTOM_RIGHT = ["right", "bottom"]


# 2. A corner is walled ahead, where you can go no further, and on the outside of the turn. To go
# right (dx > 0) and then up (dy < 0) is to meet a wall on the right, and have one at the bottom.
def corner(dx, dy, x_first):
    if x_first:
        if dx > 0 and dy > 0:
            return TOP_RIGHT
        if dx > 0 and dy < 0:
            return BOTTOM_RIGHT
        if dx < 0 and dy > 0:
            return TOP_LEFT
        return BOTTOM_LEFT
    if dx > 0 and dy > 0:
        return BOTTOM_LEFT
    if dx > 0 and dy < 0:
        return TOP_LEFT
    if dx < 0 and dy > 0:
        return BOTTOM_RIGHT
    return TOP_RIGHT


def sign(number):
    if number == 0:
        return 0
    return number // abs(number)  # 1 or -1.


# 3. Dig an L: two straight legs that meet at a bend. The list has each tile's x, y and piece.
def dig_corridor(start, end, x_first):
    dx, dy = end[0] - start[0], end[1] - start[1]
    if x_first:
        bend = (end[0], start[1])
    else:
        bend = (start[0], end[1])
    first_leg = dig_straight(start, bend)
    if dx != 0 and dy != 0:  # A straight corridor has no corner.
        first_leg[-1] = (bend[0], bend[1], corner(dx, dy, x_first))
    return first_leg + dig_straight(bend, end)


def dig_straight(start, end):
    x, y = start
    leg = []
    while x != end[0]:
        x += sign(end[0] - x)
        leg.append((x, y, ACROSS))
    while y != end[1]:
        y += sign(end[1] - y)
        leg.append((x, y, UPRIGHT))
    return leg


# 4. Where corridors cross, each one's walls would block the other. So a tile keeps only the walls
# that all its pieces have: a crossing has none, and a T has one. This opens the rooms' doors too.
def lay(walls, x, y, piece):
    if walls[y][x] is None:  # It was rock.
        walls[y][x] = piece
        return
    both = []
    for side in piece:
        if side in walls[y][x]:
            both.append(side)
    walls[y][x] = both


# 5. A room is three tiles by three, with walls round its outside.
def lay_room(walls, x, y):
    lay(walls, x - 1, y - 1, TOP_LEFT)
    lay(walls, x, y - 1, ["top"])
    lay(walls, x + 1, y - 1, TOP_RIGHT)
    lay(walls, x - 1, y, ["left"])
    lay(walls, x, y, [])
    lay(walls, x + 1, y, ["right"])
    lay(walls, x - 1, y + 1, BOTTOM_LEFT)
    lay(walls, x, y + 1, ["bottom"])
    lay(walls, x + 1, y + 1, BOTTOM_RIGHT)


def choose_rooms(rng):
    """The middle of each room. Joined in this order, the first and last corridors must cross."""
    left = (rng.between(1, 4), rng.between(4, 7))
    right = (rng.between(16, 19), rng.between(4, 7))
    top = (rng.between(7, 13), 1)
    bottom = (rng.between(7, 13), 9)
    return [left, right, top, bottom]


# 6. A collider is a box that nothing may enter. There is one along each walled side of a tile.
def make_colliders(walls):
    colliders = []
    for y in range(ROWS):
        for x in range(COLUMNS):
            left, top = x * TILE, y * TILE
            sides = walls[y][x]
            if sides is None:
                continue
            if "left" in sides:
                colliders.append(kit.Rect(left, top, 1, TILE))
            if "right" in sides:
                colliders.append(kit.Rect(left + TILE - 1, top, 1, TILE))
            if "top" in sides:
                colliders.append(kit.Rect(left, top, TILE, 1))
            if "bottom" in sides:
                colliders.append(kit.Rect(left, top + TILE - 1, TILE, 1))
    return colliders


def box_in(tile):
    """A box of two pixels by two, in the middle of a tile."""
    return kit.Rect(tile[0] * TILE + 1, tile[1] * TILE + 1, 2, 2)


class Game:
    def __init__(self, setup):
        rng = kit.Rng(setup.seed)
        self.rooms = choose_rooms(rng)
        self.walls = []
        for _ in range(ROWS):
            self.walls.append([None] * COLUMNS)
        for x, y in self.rooms:
            lay_room(self.walls, x, y)
        self.route = [self.rooms[0]]  # Every tile, in the order of its digging.
        for number in range(1, len(self.rooms)):  # Join each room to the one before.
            x_first = rng.chance(1, 2)
            for x, y, piece in dig_corridor(self.rooms[number - 1], self.rooms[number], x_first):
                lay(self.walls, x, y, piece)
                self.route.append((x, y))
        self.colliders = make_colliders(self.walls)

        self.start = rng.choice(self.rooms)
        self.player = box_in(self.start)
        self.coins = list(self.rooms)
        self.coins.remove(self.start)
        self.status = kit.Status.PLAYING
        self.score = 0

    def step(self, keys):
        dx, dy = keys.heading  # Each is -1, 0 or 1, from the arrows that are held.
        move(self, dx * STEP, 0)  # Across and down apart, so as to slide along a wall.
        move(self, 0, dy * STEP)
        for coin in list(self.coins):  # A copy, because we remove from the list.
            if self.player.overlaps(box_in(coin)):
                self.coins.remove(coin)
                self.score += 1
        if not self.coins:
            self.status = kit.Status.WON


# 7. Try the move first, and make it only if the new box meets no collider.
def move(game, dx, dy):
    moved = kit.Rect(game.player.x + dx, game.player.y + dy, 2, 2)
    for collider in game.colliders:
        if moved.overlaps(collider):
            return
    game.player = moved


def draw(game, canvas):
    for y in range(ROWS):
        for x in range(COLUMNS):
            if game.walls[y][x] is not None:
                canvas.fill(kit.Color.SLATE, x * TILE, y * TILE, TILE, TILE)
    for collider in game.colliders:
        draw_box(canvas, collider, kit.Color.YELLOW, "#")
    for coin in game.coins:
        draw_box(canvas, box_in(coin), kit.Color.PINK, "$")
    draw_box(canvas, game.player, kit.Color.SKY, "@")
    canvas.text(f"Coins {game.score} of {len(game.rooms) - 1}", 0, ROWS * TILE)


def draw_box(canvas, box, color, letter):
    canvas.fill(color, box.x, box.y, box.width, box.height, glyph=letter)


# 8. The bot follows the corridors to the last room, and then back to the first.
def bot(game):
    tiles = game.route[game.route.index(game.start) :]  # From the start onward.
    for tile in tiles + list(reversed(game.route)):
        goal = box_in(tile)
        while game.player != goal:
            way = (sign(goal.x - game.player.x), sign(goal.y - game.player.y))
            for button in kit.ARROWS:
                if kit.ARROWS[button] == way:
                    yield kit.hold(button)


MOVE = kit.Control("move", list(kit.ARROWS))
# Hand the parts to the kit, which adds the loop, the screen, pause and scores.
GAME = kit.GameSpec(name="lesson-3", tick_ms=80, start=Game, draw=draw, bot=bot, controls=[MOVE])
kit.run(GAME)
