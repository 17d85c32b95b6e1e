"""Chooses among models: curves, suggestions and comparisons."""
