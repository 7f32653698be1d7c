"""One class for each screen. Only the top of the app's stack is drawn, updated and given input."""
