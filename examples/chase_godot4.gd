# An enemy that finds its way to a target, in Godot 4. Attach it to a CharacterBody2D under the
# root, put that on the floor, and choose its Target in the Inspector.
extends CharacterBody2D

const SPEED = 5  # Tiles a second.
const RADIUS = 0.3  # Of a tile.

@export var target: Node2D

var agent = NavigationAgent2D.new()

@onready var tile = $"../Tiles".tile_set.tile_size.y


func _ready():
	motion_mode = MOTION_MODE_FLOATING
	wall_min_slide_angle = 0
	var body = CollisionShape2D.new()
	body.shape = CircleShape2D.new()
	body.shape.radius = RADIUS * tile
	add_child(body)
	# Godot's own distances are longer than a small tile, and would cut corners into the walls.
	agent.path_desired_distance = tile / 8.0
	agent.target_desired_distance = tile / 4.0
	agent.path_search_max_polygons = 0  # No limit, as the way through a maze is long.
	add_child(agent)


func _physics_process(_delta):
	if agent.target_position != target.global_position or not agent.is_target_reachable():
		agent.target_position = target.global_position
	if not agent.is_navigation_finished():
		velocity = global_position.direction_to(agent.get_next_path_position()) * SPEED * tile
		move_and_slide()


func _draw():
	draw_circle(Vector2.ZERO, RADIUS * tile, Color.CRIMSON)
