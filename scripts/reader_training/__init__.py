"""Training the reader that answers `tui ask` offline."""
