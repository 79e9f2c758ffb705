"""What scripts/train_drafts.py is made of."""
