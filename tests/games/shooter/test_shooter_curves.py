from typing import get_args

import numpy as np
import pytest
from support.shooter import play, play_until, shooter

from gridcade.drawing.sprite import CLEAR
from gridcade.formats.pattern_files import decode_movement
from gridcade.games.shooter.art.craft import sprite_of
from gridcade.games.shooter.art.rotation import facing
from gridcade.games.shooter.space import PIXEL
from gridcade.games.shooter.stage import BossPhase, BossPlan, EnemyKind, Wave

CORNER = {"corner": decode_movement(b"start 10 4\nline 10 14 330ms\nline 40 14 990ms", "c.txt")}


def pixel_of(body):
    return body.x / PIXEL, body.y / PIXEL


def test_a_curve_is_shifted_staggered_mirrored_and_sped_up_in_square_pixels():
    wave = Wave(
        pattern="corner",
        count=2,
        spacing_ms=0,
        shift=(1, 2),
        stagger=(3, 5),
        mirror="both",
        speed=200,
    )
    game = shooter(wave, patterns=CORNER)
    play(game, 5)
    assert sorted(map(pixel_of, game.enemies)) == [(11, 16), (14, 21), (46, 21), (49, 16)]


@pytest.mark.parametrize(("mirror", "turn"), [("no", -90), ("yes", 90)])
def test_an_enemy_swings_round_a_corner_to_face_its_way(mirror, turn):
    game, turns = shooter(Wave(pattern="corner", mirror=mirror), patterns=CORNER), []
    for _ in range(20):
        play(game, 1)
        turns.append(game.enemies[0].turn)
    assert (turns[0], turns[-1]) == (0, turn)
    assert abs(np.diff(turns)).max() == game.tuning.turn_degrees


def test_a_boss_flies_a_curve_upright():
    game = shooter(boss=BossPlan(phases=(BossPhase(patterns=("corner",)),)), patterns=CORNER)
    play_until(game, lambda: game.boss and pixel_of(game.boss) == (40, 14))
    assert game.boss.turn is None


@pytest.mark.parametrize("kind", get_args(EnemyKind))
@pytest.mark.parametrize("turn", range(0, 360, 45))
def test_a_turned_enemy_keeps_its_size_and_both_pictures_have_one_shape(kind, turn):
    sprite, area = facing(kind, turn), np.sum(sprite_of(kind).fine != CLEAR) * 4
    assert np.sum(sprite.fine != CLEAR) == pytest.approx(area, rel=0.05)
    assert np.mean((sprite.fine[4::8, 4::8] == CLEAR) == (sprite.pixels == CLEAR)) > 0.7
