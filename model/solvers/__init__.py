"""Finds θ, from a summary of the rows."""
