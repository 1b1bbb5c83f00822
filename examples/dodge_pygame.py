"""Dodge a BulletML script with the mouse, in plain pygame.

python examples/dodge_pygame.py [FILE.xml or a bundled name]
"""

import sys

import numpy as np
import pygame

import gridcade

SIZE = 400, 480
COLORS = "hotpink", "deepskyblue", "gold"

barrage = gridcade.load_bullets(sys.argv[1] if sys.argv[1:] else "lattice").start(rank=0.5)
barrage.emitter = 200, 120
screen = pygame.display.set_mode(SIZE)
clock = pygame.time.Clock()
pygame.mouse.set_pos(200, 400)
hits = 0

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    ship = pygame.mouse.get_pos()
    if barrage.finished:
        barrage.restart()
    barrage.step(target=ship)

    places = barrage.positions
    hit = np.linalg.norm(places - ship, axis=1) < 6
    outside = ((places < -50) | (places > np.add(SIZE, 50))).any(axis=1)
    barrage.remove(hit | outside)
    hits += hit.sum()

    screen.fill("darkred" if hit.any() else "black")
    for place, kind in zip(barrage.positions.tolist(), barrage.kinds, strict=True):
        pygame.draw.circle(screen, COLORS[kind % len(COLORS)], place, 4)
    pygame.draw.circle(screen, "white", ship, 3)
    pygame.display.set_caption(f"Hits: {hits}")
    pygame.display.flip()
    clock.tick(60)
