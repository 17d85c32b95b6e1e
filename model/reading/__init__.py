"""Turns a file into a Table."""
