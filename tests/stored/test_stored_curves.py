"""Curves as they were first stored. If a test here fails, mend the code; never remake a file."""

from pathlib import Path

import pytest

import gridcade

HERE = Path(__file__).parent


@pytest.mark.parametrize("extension", ["txt", "json", "svg", "tmx", "tmj", "tscn"])
def test_a_version_1_curve_moves_as_it_did_to_the_last_bit(extension):
    curve = gridcade.load_curve(HERE / f"curve-1.{extension}")
    assert curve.duration_ms == 6778
    assert [(*curve.position_at(ms), curve.heading_at(ms)) for ms in (500, 2000, 3000, 6000)] == [
        (30.0, 9.5, 180.0),
        (14.080797317904423, 13.134334751930867, 351.84920761424377),
        (32.71911145287646, 6.144701074497663, 113.60111918904445),
        (20.75032516562287, 30.038494217093046, 281.59026831193967),
    ]
