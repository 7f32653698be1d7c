"""Each mode's screens. A folder here has the same name as the mode's in `tripeaks/modes`."""
