"""What a lit.cfg.py imports."""

from clregress.suite.session import configure

__all__ = ["configure"]
