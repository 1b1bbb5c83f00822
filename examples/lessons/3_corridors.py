"""Lesson 3: corridors and their colliders. Fetch the coin from every room."""

from gridcade import kit

COLUMNS, ROWS = 20, 11  # In tiles.
TILE = 4  # Pixels.
SPEED = 2  # Pixels a tick. The player is as large as that.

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
    if not x_first:  # Walked backwards, "down and then right" is "left and then up".
        dx, dy = -dx, -dy
    if dx > 0 and dy > 0:
        return TOP_RIGHT
    if dx > 0 and dy < 0:
        return BOTTOM_RIGHT
    if dx < 0 and dy > 0:
        return TOP_LEFT
    return BOTTOM_LEFT


def sign(number):
    return max(-1, min(number, 1))


# 3. Dig an L: all of x and then all of y, or the other way round. Each tile gets its piece.
def dig_corridor(start, end, x_first):
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    corridor = []
    while (x, y) != end:
        if x != end[0] and (x_first or y == end[1]):
            x += sign(dx)
            piece = ACROSS
            turns = x == end[0] and y != end[1]
        else:
            y += sign(dy)
            piece = UPRIGHT
            turns = y == end[1] and x != end[0]
        if turns:  # A straight corridor never does.
            piece = corner(dx, dy, x_first)
        corridor.append((x, y, piece))
    return corridor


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
            sides = walls[y][x] or []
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
    """A box of the player's size, in the middle of a tile."""
    return kit.Rect(tile[0] * TILE + 1, tile[1] * TILE + 1, SPEED, SPEED)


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
        for room in self.rooms[1:]:
            for x, y, piece in dig_corridor(self.route[-1], room, rng.chance(1, 2)):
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
        move(self, keys.heading.x * SPEED, 0)  # Across and down apart, to slide along a wall.
        move(self, 0, keys.heading.y * SPEED)
        for coin in list(self.coins):
            if self.player.overlaps(box_in(coin)):
                self.coins.remove(coin)
                self.score += 1
        if not self.coins:
            self.status = kit.Status.WON


# 7. Try the move first, and make it only if the new box meets no collider.
def move(game, dx, dy):
    moved = kit.Rect(game.player.x + dx, game.player.y + dy, SPEED, SPEED)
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
    onward = game.route[game.route.index(game.start) :]
    for tile in onward + game.route[::-1]:
        goal = box_in(tile)
        while game.player != goal:
            way = (sign(goal.x - game.player.x), sign(goal.y - game.player.y))
            for button in kit.ARROWS:
                if kit.ARROWS[button] == way:
                    yield kit.hold(button)


MOVE = kit.Control("move", list(kit.ARROWS))
GAME = kit.GameSpec(name="lesson-3", tick_ms=80, start=Game, draw=draw, bot=bot, controls=[MOVE])
kit.run(GAME)
