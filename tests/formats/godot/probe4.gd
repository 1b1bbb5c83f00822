# Loads floor.tscn in Godot 4, plays it, and prints what it finds. asked.json says what to try.
extends SceneTree

const ACTIONS = {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}
const FRAMES_A_TILE = 30

var asked = JSON.parse_string(FileAccess.get_file_as_string("asked.json"))
var level = load("floor.tscn").instantiate()
var tiles: TileMapLayer = level.get_node("Tiles")
var tile = Vector2(tiles.tile_set.tile_size)


func _initialize():
	root.add_child(level)
	await physics_frame
	await physics_frame
	var report = {"solid": survey(false), "rooms": survey(true), "nodes": nodes()}
	picture().save_png("godot.png")
	report.hero = await walk_hero()
	report.agent = await send_agent()
	report.rims = rims()
	report.brushed = brush()
	level.get_node("Navigation").bake_navigation_polygon(false)
	report.agent_after_baking = await send_agent()
	print("PROBE", JSON.stringify(report))
	quit()


# What physics finds near each corner of each tile.
func survey(areas):
	var query = PhysicsPointQueryParameters2D.new()
	query.collide_with_areas = areas
	query.collide_with_bodies = not areas
	var found = []
	for y in int(asked.height) * 2:
		for x in int(asked.width) * 2:
			query.position = Vector2(x / 2, y / 2) * tile + Vector2(x % 2, y % 2) * (tile - Vector2.ONE) + Vector2.ONE / 2
			var hits = root.world_2d.direct_space_state.intersect_point(query)
			found.append(hits[0].collider.name if hits else "")
	return found


func nodes():
	var found = {}
	for node in level.get_node("Markers").get_children() + level.get_node("Rooms").get_children():
		var meta = {}
		for key in node.get_meta_list():
			meta[key] = node.get_meta(key)
		found[node.name] = {"at": place(node), "groups": node.get_groups(), "meta": meta}
	return found


# A headless Godot draws nothing, so the tiles are put together as its tile map says.
func picture():
	var image = Image.create(asked.width * tile.x, asked.height * tile.y, false, Image.FORMAT_RGBA8)
	for cell in tiles.get_used_cells():
		var atlas = tiles.tile_set.get_source(tiles.get_cell_source_id(cell))
		var art = atlas.texture.get_image().get_region(atlas.get_tile_texture_region(tiles.get_cell_atlas_coords(cell)))
		art.convert(Image.FORMAT_RGBA8)
		var data = tiles.get_cell_tile_data(cell)
		if data.transpose:
			art.rotate_90(CLOCKWISE)
			art.flip_x()
		if data.flip_h:
			art.flip_x()
		if data.flip_v:
			art.flip_y()
		image.blend_rect(art, Rect2i(Vector2.ZERO, tile), tiles.to_global(tiles.map_to_local(cell)) - tile / 2)
	return image


# Each cell's terrain at its eight places, clockwise from the top.
func rims():
	var found = {}
	for cell in tiles.get_used_cells():
		var data = tiles.get_cell_tile_data(cell)
		var rim = []
		for bit in [12, 15, 0, 3, 4, 7, 8, 11]:
			var counts = data.terrain_set == 0 and data.is_valid_terrain_peering_bit(bit)
			rim.append(data.get_terrain_peering_bit(bit) if counts else -1)
		found["%d,%d" % [cell.x, cell.y]] = rim
	return found


# Paints the same walls afresh, with Godot's own terrain brush.
func brush():
	var by_terrain = [[], []]
	for cell in tiles.get_used_cells():
		by_terrain[clamp(tiles.get_cell_tile_data(cell).terrain, 0, 1)].append(cell)
	tiles.clear()
	tiles.set_cells_terrain_connect(by_terrain[0] + by_terrain[1], 0, 1)
	tiles.set_cells_terrain_connect(by_terrain[0], 0, 0)
	return rims()


func walk_hero():
	var hero = load("walk_godot4.gd").new()
	level.add_child(hero)
	for step in asked.way:
		var goal = (Vector2(step[0], step[1]) + Vector2.ONE / 2) * tile
		for frame in FRAMES_A_TILE:
			var gap = (goal - hero.position) / tile.y
			if gap.abs().x < 0.15 and gap.abs().y < 0.15:
				break
			for action in ACTIONS:
				Input.action_release(action)
				if gap.dot(ACTIONS[action]) > 0.1:
					Input.action_press(action)
			await physics_frame
	return remove(hero)


func send_agent():
	var enemy = load("chase_godot4.gd").new()
	enemy.position = level.get_node("Markers/Start").position
	enemy.target = level.get_node("Markers/Exit")
	level.add_child(enemy)
	OS.delay_msec(100)  # The map is built on another thread, and here frames take no time.
	for frame in FRAMES_A_TILE * len(asked.way):
		await physics_frame
		if place(enemy) == place(enemy.target):
			break
	return remove(enemy)


func remove(body):
	var at = place(body)
	body.free()
	return at


func place(node):
	return [floori(node.position.x / tile.x), floori(node.position.y / tile.y)]
