"""One module for each command: the type of its answer, and the report that shows it."""
