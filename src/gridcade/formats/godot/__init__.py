"""Godot's scenes."""
