"""The settings, and the pages that open from them."""
