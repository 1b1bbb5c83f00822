"""BulletML, the language of bullet patterns.

`markup` reads the XML into `commands`, whose numbers are `formulas`. A `Script` starts a `Barrage`,
which moves the bullets, and has an `ActionRunner` for each action that is under way.
"""

from gridcade.patterns.bullets.barrage import Barrage
from gridcade.patterns.bullets.script import Script

__all__ = ["Barrage", "Script"]
