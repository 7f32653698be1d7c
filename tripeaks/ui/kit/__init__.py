"""What screens are built from: theme, text, art, widgets, focus and pages. It knows no cards."""
