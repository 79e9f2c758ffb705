"""Measure the answers of `tui ask`, layer by layer."""
