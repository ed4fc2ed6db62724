"""Exact tables, covariances and imsets: what it means for a distribution to have a statement."""
