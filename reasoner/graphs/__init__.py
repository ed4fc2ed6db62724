"""Graphs, their separations and their Markov properties."""
