"""One class for each screen. Only the top of the stack is drawn, updated and given input."""
