"""Watching a maze being carved and then solved, in the terminal or as a GIF.

Only `film` is about mazes. The screen, the view and the GIF show any `Reel`.
"""
