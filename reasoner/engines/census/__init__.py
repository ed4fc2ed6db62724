"""Listing all small graphs, and reasoning about many of them at once."""
