"""What every mode that plays rounds shares on screen: Undo, the coach, and the win and the loss."""
