"""Forward chaining, for many small statements on many variables."""
