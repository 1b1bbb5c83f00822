"""The bullet viewer: watch a BulletML script, scrub through it, and follow its file."""

from gridcade.app.viewer.bullets.view import BulletView

__all__ = ["BulletView"]
