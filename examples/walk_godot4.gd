# A hero for a scene from gridcade, in Godot 4. Attach it to a CharacterBody2D under the root.
extends CharacterBody2D

const SPEED = 8  # Tiles a second.
const RADIUS = 0.3  # Of a tile.

@onready var tile = $"../Tiles".tile_set.tile_size.y


func _ready():
	motion_mode = MOTION_MODE_FLOATING
	wall_min_slide_angle = 0
	var body = CollisionShape2D.new()
	body.shape = CircleShape2D.new()
	body.shape.radius = RADIUS * tile
	add_child(body)
	var camera = Camera2D.new()
	camera.zoom = Vector2.ONE * 48 / tile
	add_child(camera)
	position = $"../Markers/Start".position


func _physics_process(_delta):
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * SPEED * tile
	move_and_slide()


func _draw():
	draw_circle(Vector2.ZERO, RADIUS * tile, Color.NAVY_BLUE)
