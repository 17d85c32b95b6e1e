"""Finds the table among the titles, notes and totals around it."""
