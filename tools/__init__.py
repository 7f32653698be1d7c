"""Benchmarks, asset generators and the port builder. The game imports none of this."""
