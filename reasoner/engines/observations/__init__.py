"""Statistical tests of conditional independence, on observations."""
