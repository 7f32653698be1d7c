"""The Ascent: twelve tables up a mountain, with gear that changes what fits and what scores.

effects   each kind of thing that gear, a storm or a tool can do
gear      what can be carried or met, all of it data in assets/ascent
mountain  what the seed decides: routes, storms, deals and offers
actions   what a player can do
table     one table, played with gear and tools
pay       what a table earns
climb     a whole climb as a value, and how each action leads to the next
outing    a climb in progress, with its Undo and Redo
saved     how a save holds an outing
old_tables and standing   how a table that version 3 saved goes on
logbook   what is kept from climb to climb
mode      the Ascent as the rest of the game sees it
players   simulated climbers, for `autoplay` and for the balance, with their
          tactics at a table and their appraisal of gear
"""
