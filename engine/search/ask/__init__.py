"""Answer a question from the notes, with citations."""
