"""Push every crate onto a gold ring. X takes a step back."""

import gridcade.kit as kit

SHEET = kit.load_sheet("crates.png", 16, 16, detail=4, glyphs=" #.$*@")
FLOOR, WALL, GOAL, CRATE, CRATE_HOME, HERO = SHEET
TILE = FLOOR.width
SCRAPE = kit.Tune("C6>C5", ms=110, wave="noise")
HOME = kit.Tune("E5 G5 C6", ms=60, wave="triangle", volume=0.8)
MARKERS = {"@": "hero", "$": "crate", ".": "goal", "*": ["crate", "goal"], "+": ["hero", "goal"]}
LEVEL = """
    #########
    #   #   #
    # $ . $ #
    # #.@.# #
    #   *$  #
    #   #   #
    #########
"""


class Crates:
    def __init__(self, setup):
        self.status, self.score, self.level = kit.Status.PLAYING, 0, setup.level
        [self.hero], self.crates, self.goals = (
            [marker.pos for marker in self.level.markers if marker.kind == kind]
            for kind in ("hero", "crate", "goal")
        )
        self.past, self.pushes, self.arrivals = [], 0, 0

    def step(self, keys):
        for button in keys.pressed:
            if button in kit.ARROWS:
                self.walk(kit.ARROWS[button])
            elif button is kit.Button.SPECIAL and self.past:
                self.hero, self.crates = self.past.pop()
            if all(crate in self.goals for crate in self.crates):
                self.status, self.score = kit.Status.WON, max(1, 1000 - len(self.past))
                return

    def walk(self, way):
        ahead, beyond = self.hero + way, self.hero + way * 2
        pushing = ahead in self.crates
        if not self.level.is_floor(ahead):
            return
        if pushing and (beyond in self.crates or not self.level.is_floor(beyond)):
            return
        self.past.append((self.hero, self.crates))
        self.hero = ahead
        self.crates = [beyond if crate == ahead else crate for crate in self.crates]
        self.pushes += pushing
        self.arrivals += pushing and beyond in self.goals


def draw(game, canvas):
    left = (game.level.width * TILE - canvas.width) // 2
    top = (game.level.height * TILE - canvas.height) // 2
    with canvas.camera(left, top):
        canvas.tiles(game.level.walls, [FLOOR, WALL])
        for goal in game.goals:
            canvas.sprite(GOAL, *goal * TILE)
        for crate in game.crates:
            canvas.sprite(CRATE_HOME if crate in game.goals else CRATE, *crate * TILE)
        canvas.sprite(HERO, *game.hero * TILE, racer=True)
    canvas.text(f"Steps {len(game.past)}", 2, 0)
    canvas.sound(SCRAPE, game.pushes)
    canvas.sound(HOME, game.arrivals)
    canvas.sound(kit.Sound.WIN, game.status is kit.Status.WON)


GAME = kit.GameSpec(
    name="crates",
    tick_ms=33,
    start=Crates,
    draw=draw,
    controls=[
        kit.Control("push", list(kit.ARROWS), hold=kit.Hold.NEVER),
        kit.Control("undo", [kit.Button.SPECIAL], hold=kit.Hold.NEVER),
    ],
    level=LEVEL,
    markers=MARKERS,
)
kit.run(GAME)
