"""Mazes on any grid: hexagons, triangles, rings, or squares that weave over and under.

`cells.py` has the model: numbered cells, each with a list of its neighbours. A file in `tilings/`
says where one kind of cell lies. A file in `algorithms/` sees the lists of neighbours and nothing
else, and so works on them all.
"""
