"""From a pasted kernel to a finished test."""
