"""Which driver is meant, who it is, and what it offers."""
