"""What a player can pay, and how."""
