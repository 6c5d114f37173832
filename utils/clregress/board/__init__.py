"""Runs clrun on another machine."""
