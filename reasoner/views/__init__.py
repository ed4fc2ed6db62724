"""Reports, and how they look as text, as a page, in LaTeX and as a picture. Nothing here searches."""
