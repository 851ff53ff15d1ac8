"""The pictures of the Tower of Hanoi. They know nothing of screens."""
