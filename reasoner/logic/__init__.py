"""Statements, rules and evidence, as frozen data."""
