"""Decision diagrams: S1–S4, with or without S5 and S6, on many variables."""
