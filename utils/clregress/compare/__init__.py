"""Asks several drivers, and Oclgrind's checks, about one test."""
