import pytest
from hypothesis import HealthCheck, settings

# Seeded and untimed, so that a slow machine or an unlucky day cannot fail the suite.
settings.register_profile(
    "gridcade",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("gridcade")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has its own scores and replays, makes no noise, and is in English anywhere."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDCADE_HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Many tests start a Python.
    return folder
