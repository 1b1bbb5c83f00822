"""The viewers: see a path or a barrage, run it, tune it, and follow its file as it is saved.

`PathView` and `BulletView` are the two pages. What is on a path's page depends on its file: `rows`
and `curves` each have an editor, a plot and a table.
"""

from gridcade.app.viewer.menu import ViewerMenu

__all__ = ["ViewerMenu"]
