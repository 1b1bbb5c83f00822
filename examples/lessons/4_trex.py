"""Lesson 4: the T-rex. Jump over the cacti and the low bats, and duck under the high ones."""

from gridcade import kit

# 1. The rules use a world of 880 by 450 units, in which y grows downward. Only `draw` needs pixels.
WORLD_WIDTH = 880
UNITS_A_PIXEL = 11
GROUND = 405
DINO_LEFT = 217
CACTUS_TOP, HIGH_BAT_TOP, LOW_BAT_TOP = 353, 290, 363
JUMP_SPEED = 10  # Units a tick.
DIVE_SPEED = 20
JUMP_TURNS_ABOVE = 150  # When its head has passed this y, it starts to fall.
SPEED_UPS = [(10, 12), (20, 14), (40, 17), (70, 20), (100, 25)]  # From this score, this speed.

# Each letter is a pixel's colour, a dot is see-through, and a space starts the next row.
BODY = "....llll ....lKll ....llll ....ll.. l..llll. llllll.. .llll... "
RUNNING = [kit.Sprite(BODY + "..l.ll..", glyph="R"), kit.Sprite(BODY + ".ll.l...", glyph="R")]
DUCKING = kit.Sprite("l.....llll lllllllKll .lllllllll ..llll.... ..l..l....", glyph="R")
NARROW_CACTUS = kit.Sprite(".g. gg. ggg .gg .g.", glyph="Y")
WIDE_CACTUS = kit.Sprite(".g..g gg.gg ggggg .gg.g .g..g", glyph="Y")
BAT = kit.Sprite("v....v vv..vv .vvvv. ..vv..", glyph="V")
CLOUD = kit.Sprite("..sss... .ssssss. ssssssss", glyph="~")


class Obstacle:
    def __init__(self, sprite, left, top, width, height):
        self.sprite = sprite
        self.box = kit.Rect(left, top, width, height)


class Game:
    def __init__(self, setup):
        self.rng = kit.Rng(setup.seed).fork("course")  # The same numbers as `play runner` gets.
        self.started = False
        self.altitude = 0  # Of the T-rex's feet, above the ground.
        self.rising = False
        self.ducking = False
        self.obstacles = []  # From left to right.
        self.wave_size = 0  # So many cacti come, and then as many bats.
        self.still_to_come = 0
        self.ticks = 0
        self.distance = 0
        self.status = kit.Status.PLAYING
        self.score = 0
        start_cacti(self)
        send_cactus(self, WIDE_CACTUS, self.obstacles[0].box.x + self.rng.between(600, 800))

    def step(self, keys):
        if keys.pressed:
            self.started = True
        if not self.started:
            return
        self.ticks += 1
        move_dino(self, keys)
        move_obstacles(self)
        for obstacle in self.obstacles:
            if hitbox(self).overlaps(obstacle.box):
                self.status = kit.Status.LOST


# 2. The T-rex never runs forward. It goes straight up, straight down, or ducks.
def move_dino(game, keys):
    down = kit.Button.DOWN in keys.held or kit.Button.DOWN in keys.pressed
    jump = kit.Button.UP in keys.pressed or kit.Button.ACTION in keys.pressed
    if game.altitude == 0:
        game.rising = jump
    elif down or dino_box(game).y < JUMP_TURNS_ABOVE:
        game.rising = False

    if game.rising:
        game.altitude += JUMP_SPEED
    elif down:
        game.altitude = max(0, game.altitude - DIVE_SPEED)
    else:
        game.altitude = max(0, game.altitude - JUMP_SPEED)
    game.ducking = down and game.altitude == 0


def dino_box(game):
    if game.ducking:
        return kit.Rect(DINO_LEFT, GROUND - 53, 110, 52)  # Left, top, width and height.
    return kit.Rect(DINO_LEFT, GROUND - 92 - game.altitude, 88, 92)


# 3. The picture's corners are empty, and to lose by one would feel unfair. So the box that can be
# hit is half as wide, 20 units short of the snout, and 5 short of the head and the feet.
def hitbox(game):
    box = dino_box(game)
    width = box.width // 2
    return kit.Rect(box.right - 20 - width, box.y + 5, width, box.height - 10)


# 4. The higher the score, the faster the world comes.
def speed_at(score):
    speed = 10
    for from_score, faster in SPEED_UPS:
        if score >= from_score:
            speed = max(speed, faster)
    return speed


# 5. Everything slides left. An obstacle scores as it leaves the screen, and soon another comes.
def move_obstacles(game):
    speed = speed_at(game.score)
    game.distance += speed
    for obstacle in game.obstacles:
        old = obstacle.box
        obstacle.box = kit.Rect(old.x - speed, old.y, old.width, old.height)
        if old.right > 0 and obstacle.box.right <= 0:
            game.score += 1
    oldest = game.obstacles[0]
    if oldest.box.x < -100:
        game.obstacles.remove(oldest)
        send_next(game, oldest.sprite)


# 6. Two cacti take turns until their wave is over. Then come the bats, one at a time.
def send_next(game, gone):
    if gone == BAT and game.still_to_come > 0:
        send_bat(game)
    elif gone == BAT:
        start_cacti(game)
        send_cactus(game, WIDE_CACTUS, behind_the_other(game))
    elif game.still_to_come > 0:
        send_cactus(game, gone, behind_the_other(game))
    elif not game.obstacles:  # The bats wait until the second cactus has gone too.
        game.still_to_come = game.wave_size
        send_bat(game)


def start_cacti(game):
    game.wave_size = game.rng.between(12, 20)
    game.still_to_come = game.wave_size
    send_cactus(game, NARROW_CACTUS, WORLD_WIDTH + game.rng.between(100, 200))


def behind_the_other(game):
    return game.obstacles[-1].box.right + WORLD_WIDTH + game.rng.between(100, 300)


def send_cactus(game, sprite, left):
    width = 33
    if sprite == WIDE_CACTUS:
        width = 57
    game.obstacles.append(Obstacle(sprite, left, CACTUS_TOP, width, 51))
    game.still_to_come -= 1


def send_bat(game):
    left = WORLD_WIDTH + game.rng.between(300, 400)
    top = game.rng.choice([HIGH_BAT_TOP, LOW_BAT_TOP])
    game.obstacles.append(Obstacle(BAT, left, top, 64, 39))
    game.still_to_come -= 1


# 7. The background scrolls too. What is far away moves slowly, and `%` brings it round again.
def draw(game, canvas):
    for x, y in [(10, 8), (45, 14), (70, 5)]:
        drift = game.ticks / UNITS_A_PIXEL
        canvas.sprite(CLOUD, (x - drift) % 90 - 10, y)  # It enters and leaves off the screen.
    canvas.fill(kit.Color.BROWN, 0, 40, 80, 6, glyph="=")
    for x in range(0, 80, 10):
        pebble_x = (x - game.distance / UNITS_A_PIXEL) % 80
        canvas.fill(kit.Color.TAN, pebble_x, 42 + x % 3, 2, 1, glyph="-")

    for obstacle in game.obstacles:
        draw_in_box(canvas, obstacle.sprite, obstacle.box)
    if game.ducking:
        draw_in_box(canvas, DUCKING, dino_box(game))
    else:
        frame = game.ticks // 8 % 2  # 0 for eight ticks, then 1 for eight.
        draw_in_box(canvas, RUNNING[frame], dino_box(game))
    if not game.started:
        canvas.text("Press Space to start", 30, 20)
    canvas.text(f"Score {game.score}   Speed {speed_at(game.score)}", 2, 0)
    canvas.sound(kit.Sound.BLIP, game.score)  # It plays whenever the number has grown.


def draw_in_box(canvas, sprite, box):
    bottom = 4 + box.bottom // UNITS_A_PIXEL  # The world begins 4 pixels down, below the text.
    canvas.sprite(sprite, box.x / UNITS_A_PIXEL, bottom - sprite.height)


# 8. The bot ducks under a high bat. It jumps so as to be at the top, 17 ticks on, over the rest.
def bot(game):
    yield kit.press(kit.Button.DOWN)  # To start.
    while True:
        keys = kit.hold()
        for obstacle in game.obstacles:
            ticks_away = (obstacle.box.center.x - hitbox(game).center.x) // speed_at(game.score)
            if obstacle.box.y == HIGH_BAT_TOP and -10 < ticks_away < 17:
                keys = kit.hold(kit.Button.DOWN)
            elif 0 < ticks_away <= 17:
                keys = kit.press(kit.Button.UP)
        yield keys


CONTROLS = [
    kit.Control("jump", [kit.Button.UP, kit.Button.ACTION], hold=kit.Hold.NEVER),
    kit.Control("duck", [kit.Button.DOWN], hold=kit.Hold.STEADILY),
]
# Hand the parts to the kit, which adds the loop, the screen, pause and scores.
GAME = kit.GameSpec(name="lesson-4", tick_ms=15, start=Game, draw=draw, bot=bot, controls=CONTROLS)
kit.run(GAME)
