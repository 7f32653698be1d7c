"""Classic: one deal on three peaks, with the statistics and the records."""
