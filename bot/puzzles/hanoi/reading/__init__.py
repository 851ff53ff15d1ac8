"""Turns typed text into tasks, positions, moves and numbers."""
