import runpy
import sys
from pathlib import Path

import pygame
import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/dodge_pygame.py"


@pytest.mark.slow
def test_a_ship_that_keeps_still_is_hit(monkeypatch):
    frames = iter([[]] * 240 + [[pygame.event.Event(pygame.QUIT)]])
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
    monkeypatch.setattr(sys, "argv", [str(EXAMPLE), "darts"])
    try:
        assert runpy.run_path(str(EXAMPLE))["hits"] > 0
    finally:
        pygame.quit()
