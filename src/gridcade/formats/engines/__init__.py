"""Files for other people's tools: Tiled maps, which Unity imports too, and Godot scenes.

`tiled` and `godot` write them. Either may be painted from a tileset: `users_tileset` reads it,
`terrains` finds the tiles that suit each shape of wall, and `painting` lays them.
"""
