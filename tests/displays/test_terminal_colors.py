import pytest

from gridcade.displays.terminal.colors import declared_colors


@pytest.mark.parametrize(
    ("names", "colors"),
    [
        ("dumb vt100 vt220 xterm-mono", 0),
        ("linux screen rxvt rxvt-unicode xterm ansi", 8),
        ("xterm-256color screen.xterm-256color tmux-256color unheard-of", 256),
        ("xterm-kitty xterm-direct alacritty foot", 2**24),
    ],
)
def test_a_terminal_is_known_by_its_name(monkeypatch, names, colors):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("COLORTERM", raising=False)
    for name in names.split():
        monkeypatch.setenv("TERM", name)
        assert declared_colors(usual=256) == colors, name
