"""Advice: the fair hint, and the review of a round."""
