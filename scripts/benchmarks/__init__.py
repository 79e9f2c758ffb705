"""The sections of scripts/bench.py. Each takes a workspace and yields lines to print."""
