"""Walk a map from gridcade with the arrow keys, in plain pygame. It does not import gridcade.

pip install pygame-ce pytmx
gridcade dungeon -o floor.tmx
python walk_tiled_map.py floor.tmx
"""

import sys

import pygame
import pytmx

VIEW = (400, 300)
ZOOM = 2
FRAMES_A_SECOND = 60
TILES_A_SECOND = 8
HERO_SIZE = 0.6  # Of a tile, which leaves room to turn into a corridor.


class Walk:
    def __init__(self, path):
        self.map = pytmx.load_pygame(path)
        self.tile = self.map.tilewidth
        self.walls = [
            pygame.FRect(wall.x, wall.y, wall.width, wall.height)
            for wall in self.map.get_layer_by_name("colliders")
        ]
        start, goal = (self.map.get_object_by_name(name) for name in ("start", "exit"))
        self.exit = pygame.Vector2(goal.x, goal.y)
        side = round(self.tile * HERO_SIZE)
        self.hero = pygame.FRect(0, 0, side, side).move_to(center=(start.x, start.y))

    def move(self, dx, dy):
        """One axis at a time, so that the hero slides along a wall."""
        speed = self.tile * TILES_A_SECOND / FRAMES_A_SECOND
        self.hero.x += dx * speed
        for wall in self.hero.collideobjectsall(self.walls):
            self.hero.x = wall.left - self.hero.width if dx > 0 else wall.right
        self.hero.y += dy * speed
        for wall in self.hero.collideobjectsall(self.walls):
            self.hero.y = wall.top - self.hero.height if dy > 0 else wall.bottom

    def is_over(self):
        return self.hero.collidepoint(self.exit)

    def draw(self, view):
        camera = pygame.Vector2(self.hero.center) - view.get_rect().center
        view.fill("#1f1d33")
        layer = self.map.get_layer_by_name("tiles")
        corner = pygame.Vector2(layer.offsetx, layer.offsety) - camera
        for x, y, image in layer.tiles():
            view.blit(image, corner + pygame.Vector2(x * self.tile, y * self.map.tileheight))
        pygame.draw.circle(view, "#e5484d", self.exit - camera, self.tile / 2)
        pygame.draw.rect(view, "#23408e", self.hero.move(-camera), border_radius=3)


def main(path="floor.tmx"):
    pygame.display.init()
    window = pygame.display.set_mode(pygame.Vector2(VIEW) * ZOOM)
    view, clock, walk = pygame.Surface(VIEW), pygame.Clock(), Walk(path)
    while not walk.is_over():
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            return
        keys = pygame.key.get_pressed()
        dx = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
        dy = keys[pygame.K_DOWN] - keys[pygame.K_UP]
        walk.move(dx, dy)
        walk.draw(view)
        pygame.transform.scale(view, window.get_size(), window)
        pygame.display.flip()
        clock.tick(FRAMES_A_SECOND)
    print("You found the exit.")


if __name__ == "__main__":
    main(*sys.argv[1:])
