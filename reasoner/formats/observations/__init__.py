"""Observations from files and data frames, in columns, so that millions of them fit in memory."""
