"""Where gridcade keeps its own data: scores, replays and the checksums of what it wrote."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`GRIDCADE_HOME`, or the platform's folder for data."""
    if home := os.environ.get("GRIDCADE_HOME"):
        return Path(home)
    from platformdirs import user_data_path  # A web page has none, and names its own folder.

    return user_data_path("gridcade", appauthor=False)
