import pytest

from gridcade.displays.window.frame_rate import FrameRate


@pytest.mark.parametrize(("frame_ms", "rate"), [(1, 60), (6, 60), (8, 50), (40, 30)])
def test_dear_frames_come_less_often_but_never_under_thirty_a_second(frame_ms, rate):
    pace = FrameRate(0)
    *_, seconds = (pace.after_frame(frame * frame_ms / 1000) for frame in range(300))
    assert round(1 / seconds) == rate


def test_one_dear_frame_changes_nothing():
    assert FrameRate(0).after_frame(2) == 1 / 60
