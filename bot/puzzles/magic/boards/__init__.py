"""What the two boards, the game and the homework editor, are made of."""
