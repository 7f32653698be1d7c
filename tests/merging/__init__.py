"""The ledger and the rules of merging, with no game around them."""
