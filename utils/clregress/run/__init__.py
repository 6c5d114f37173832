"""Takes one test on one driver to a result."""
