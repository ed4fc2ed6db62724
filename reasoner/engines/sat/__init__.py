"""Z3 and other work on ground clauses: any rules, on a few variables."""
