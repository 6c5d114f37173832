"""Plugs the tests into lit, and opens and closes a whole run."""
