"""Statements, rules and evidence, as frozen data, with their parsers."""
