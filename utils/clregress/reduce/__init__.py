"""Shrinks a test while it still shows the same bug."""
