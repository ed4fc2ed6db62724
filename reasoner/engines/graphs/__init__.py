"""Search in a graph: walks, separators, equivalence and its algebra."""
