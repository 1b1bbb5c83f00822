"""The viewers: see a path or a barrage, run it, tune it, and follow its file as it is saved."""

from gridcade.app.viewer.menu import ViewerMenu

__all__ = ["ViewerMenu"]
