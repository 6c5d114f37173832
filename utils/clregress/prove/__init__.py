"""Computes what has been shown about a test."""
