"""The checks behind `tui doctor`."""
