"""How two saves of one player become one. Nothing here knows about cards, or reads a clock.

ledger   who has seen what, and each game's result under an id of its own
archive  the ledger's older part, packed small
stamped  a list whose entries can be removed for good, as by a reset
rules    how each field of a save merges
"""
