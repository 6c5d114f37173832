"""Plumbing: files, errors, processes, and where things are installed."""
