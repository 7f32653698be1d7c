"""The Ascent: twelve tables up a mountain, with gear that changes what fits and what scores.

effects      each kind of thing that gear, a mark, a storm, a kit or a tool can do
gear         what can be carried or met, all of it data in assets/ascent
deck         the 52 cards that last a climb
codes        the letters that name a climb
trails, mountain, dealing and offers   what a code decides: the map, routes, deals and wares
encounters and outcomes   events, and what their options do
actions      what a player can do
table        one table, played with gear and tools
pay          what a table earns
belongings, trading and climb   a whole climb as a value, each built on the one before
record       what its pieces have earned
outing       a climb in progress, with its Undo and Redo
saved        how a save holds an outing
old_tables and standing   how a table that version 3 saved goes on
logbook      what is kept from climb to climb
mode         the Ascent as the rest of the game sees it
players      simulated climbers, for `autoplay` and for the balance, with their tactics
             at a table, and their picking, appraisal and practice between tables
"""
