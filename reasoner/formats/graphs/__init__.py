"""Readers and writers of graphs. `table` lists the formats, and `reading` is the way in."""
