# Loads floor.tscn, bounces balls in it, walks the example hero, and prints what happened as JSON.
extends SceneTree

const FRAMES = 300
const BALL_SPEED = 480

var level = load("res://floor.tscn").instance()
var hero = load("res://walk_godot3.gd").new()
var balls = []
var visited = {}
var frame = 0


func _initialize():
	level.add_child(hero)
	hero.collision_layer = 0
	root.add_child(level)
	for marker in level.get_node("Markers").get_children():
		var body = CollisionShape2D.new()
		body.shape = CircleShape2D.new()
		body.shape.radius = 4
		var ball = KinematicBody2D.new()
		ball.add_child(body)
		ball.collision_layer = 0
		ball.position = marker.position
		ball.set_meta("velocity", Vector2(BALL_SPEED, 0).rotated(0.3 + balls.size()))
		level.add_child(ball)
		balls.append(ball)
	Input.action_press("ui_right")


func _iteration(delta):
	for ball in balls:
		var hit = ball.move_and_collide(ball.get_meta("velocity") * delta)
		if hit:
			ball.set_meta("velocity", ball.get_meta("velocity").bounce(hit.normal.normalized()))
		visited[(ball.position / 16).floor()] = true
	frame += 1
	if frame == FRAMES:
		print("PROBE", to_json(report()))
		quit()


func report():
	var nodes = {}
	describe(level, nodes)
	return {"nodes": nodes, "visited": pairs(visited.keys()), "hero": pairs([hero.position])[0]}


func describe(node, nodes):
	var facts = {"class": node.get_class(), "groups": node.get_groups()}
	facts["at"] = pairs([node.position])[0]
	if node is CollisionShape2D and node.shape is RectangleShape2D:
		facts["corners"] = pairs([node.position - node.shape.extents, node.position + node.shape.extents])
	if node is Polygon2D:
		facts["corners"] = pairs(node.polygon)
	if node is Path2D:
		facts["points"] = []
		for index in node.curve.get_point_count():
			facts["points"] += pairs([node.curve.get_point_position(index)])
	nodes[str(level.get_path_to(node))] = facts
	for child in node.get_children():
		describe(child, nodes)


func pairs(vectors):
	var listed = []
	for vector in vectors:
		listed.append([vector.x, vector.y])
	return listed
