"""The Ascent: twelve tables up a mountain, with gear that changes what fits and what scores.

gear      what can be carried or met, all of it data in assets/ascent
mountain  what the seed decides: routes, storms, deals and offers
table     one table, played with gear and tools
climb     a whole climb as a value, and the actions that lead from one to the next
outing    a climb in progress, with its Undo and Redo
players   simulated climbers, for `autoplay` and for the balance
"""
