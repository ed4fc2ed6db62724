"""Counting and listing independence models, labelled or up to symmetry."""
