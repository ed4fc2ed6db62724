"""Reports in LaTeX, and pictures in TikZ. All that users wrote passes through `characters` or `names`."""
