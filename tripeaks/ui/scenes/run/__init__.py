"""What every mode that plays runs shares on screen: its high scores, its table and its end."""
