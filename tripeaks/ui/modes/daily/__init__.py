"""The three things that are the same for everyone on a day, and the calendar that keeps them."""
