"""The players of a household: choosing, adding, naming and removing them."""
