"""Benchmarks, asset generators and the port builder. The game imports none of this."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
