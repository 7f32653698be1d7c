"""Advice. All but `hindsight` is fair: it sees only what the player has seen.

sight      what the player has seen, and the plans that are in sight
sense      which of those are plainly no better than another
model      a round as bare numbers, and the stops at which a card comes to light
network    the chance of winning from a stop, from `describe`'s rows and with `packed`'s vectors
exact      the same, counted in full, late in a round
chances    each plan with its stop
hint       the best plan, which `aims` bends to a level's goals and `reasons` puts into words
judge      one move against the best, which `why` explains with `facts`
review     the chance over a whole round, and what each choice cost
hindsight  the move that lost the round, with every card in view
"""
