"""Lesson 5: a pattern viewer. It reads an enemy's path from a file, and runs it in time."""

from pathlib import Path

from gridcade import kit

FILE = Path(__file__).with_name("5_pattern.txt")  # `__file__` is this file. That one is beside it.
TICK_MS = 25
FIELD_WIDTH, FIELD_HEIGHT = 46, 21  # In letters. A letter is one pixel wide and two high.
TABLE_LEFT = 49

# 1. A direction is a number, clockwise from up. This list turns it into a step in x and y.
#       7 0 1
#       6 @ 2
#       5 4 3
STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


# 2. Turn the text into lines of numbers. Whatever follows a # is a comment.
def read_numbers(text):
    lines = []
    for line in text.splitlines():
        numbers = []
        before_comment = line.split("#")[0]
        for word in before_comment.split():
            numbers.append(int(word))
        if numbers:
            lines.append(numbers)
    return lines


# 3. The first line is the count, and the second the start. Each further line is a row:
# "go this many steps in this direction, one every so many ms, each so long".
def read_pattern(text):
    lines = read_numbers(text)
    if len(lines) < 2 or len(lines[0]) != 1 or len(lines[1]) != 2:
        raise ValueError("a pattern begins with a line for the count, and one for the start's x y")
    count = lines[0][0]
    start = (lines[1][0], lines[1][1])
    rows = lines[2:]
    if len(rows) != count:
        raise ValueError(f"the count is {count}, but there are {len(rows)} rows")
    for row in rows:
        if len(row) != 4:
            raise ValueError(f"{row} is not a direction, steps, interval and distance")
        direction, steps, interval, _ = row
        if direction < 0 or direction > 7 or steps < 0 or interval < 0:
            raise ValueError(f"in {row}, a direction is 0 to 7, and steps and interval 0 or more")
    return start, rows


def walk(place, direction, steps, distance):
    x, y = place
    dx, dy = STEPS[direction]
    return (x + dx * distance * steps, y + dy * distance * steps)


# 4. A row's target is where it ends. The next row goes on from there.
def find_targets(start, rows):
    targets = []
    place = start
    for direction, steps, _, distance in rows:
        place = walk(place, direction, steps, distance)
        targets.append(place)
    return targets


def total_ms(rows):
    total = 0
    for _, steps, interval, _ in rows:
        total += steps * interval
    return total


# 5. Where is the enemy at a time? Pass over the rows that are done, taking their time off. In the
# row that is left, a division gives the steps so far. So no small error can ever add up.
def position_at(start, rows, ms):
    """The place, and the number of the row under way, counted from 0."""
    ms = max(0, ms)  # Before its time, it waits at the start.
    place = start
    for number in range(len(rows)):
        direction, steps, interval, distance = rows[number]
        if ms < steps * interval:
            return walk(place, direction, ms // interval, distance), number
        place = walk(place, direction, steps, distance)
        ms -= steps * interval
    return place, len(rows)


# "utf-8-sig" also reads a file that Notepad has saved.
START, ROWS = read_pattern(FILE.read_text(encoding="utf-8-sig"))


class Game:
    def __init__(self, setup):
        self.start, self.rows = START, ROWS
        self.ms = 0
        self.running = True
        self.status = kit.Status.PLAYING
        self.score = 0

    # 6. All that changes is the time. Everything on the screen is worked out from it.
    def step(self, keys):
        end = total_ms(self.rows)
        if kit.Button.ACTION in keys.pressed:  # That is Space.
            self.running = not self.running
            if self.ms == end:
                self.ms = 0
        if kit.Button.SPECIAL in keys.pressed:  # That is X.
            self.status = kit.Status.WON
        if self.running:
            self.ms = min(self.ms + TICK_MS, end)
        if self.ms == end:
            self.running = False


# 7. Draw each step as a dot, each target as its row's number, and the enemy as an @.
def draw(game, canvas):
    canvas.fill(kit.Color.NIGHT, 0, 0, FIELD_WIDTH, FIELD_HEIGHT * 2)
    targets = find_targets(game.start, game.rows)
    place = game.start
    for direction, steps, _, distance in game.rows:
        for _ in range(steps):
            place = walk(place, direction, 1, distance)
            draw_letter(canvas, ".", place, kit.Color.SKY)
    draw_letter(canvas, "S", game.start, kit.Color.LIME)
    for number in range(len(targets)):
        draw_letter(canvas, str(number + 1), targets[number], kit.Color.WHITE)

    place, row = position_at(game.start, game.rows, game.ms)
    draw_letter(canvas, "@", place, kit.Color.YELLOW)
    draw_table(canvas, game.rows, targets, row)
    canvas.text(f"{game.ms} of {total_ms(game.rows)} ms, at {place[0]},{place[1]}", 0, 44)


def draw_letter(canvas, letter, place, color):
    x, y = place
    if 0 <= x < FIELD_WIDTH and 0 <= y < FIELD_HEIGHT:
        canvas.text(letter, x, y * 2, color, background=kit.Color.NIGHT)


def draw_table(canvas, rows, targets, under_way):
    canvas.text(" # dir steps   ms dist  target", TABLE_LEFT, 0, kit.Color.GRAY)
    for number in range(min(len(rows), FIELD_HEIGHT)):
        direction, steps, interval, distance = rows[number]
        x, y = targets[number]
        # `:3` pads a number to three letters, which keeps the columns straight.
        line = f"{number + 1:2} {direction:3} {steps:5} {interval:4} {distance:4}  {x:3},{y}"
        color = kit.Color.WHITE
        if number == under_way:
            color = kit.Color.YELLOW
        canvas.text(line, TABLE_LEFT, 2 + number * 2, color)


# 8. The bot watches the enemy to its last target, and then presses X.
def bot(game):
    while game.running:
        yield kit.hold()  # No key.
    yield kit.press(kit.Button.SPECIAL)


# Hand the parts to the kit, which adds the loop, the screen, pause and scores.
GAME = kit.GameSpec(
    name="lesson-5",
    tick_ms=TICK_MS,
    start=Game,
    draw=draw,
    bot=bot,
    controls=[
        kit.Control("stop or go", [kit.Button.ACTION], hold=kit.Hold.NEVER),
        kit.Control("finish", [kit.Button.SPECIAL], hold=kit.Hold.NEVER),
    ],
    files=["5_pattern.txt"],  # Start again when it is saved, and put it in a shared page.
)
kit.run(GAME)
