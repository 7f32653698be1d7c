"""Advice. All but `hindsight` is fair: it sees only what the player has seen.

sight      what the player has seen, and the plans that are in sight
network    the chance of winning after a plan, from the table as `describe` gives it
features   a simpler measure of a plan, for special cards and face-up tables
hint       the best plan, which `reasons` puts into words
review     the chance over a whole round, and what each choice cost
hindsight  the move that lost the round, with every card in view
"""
