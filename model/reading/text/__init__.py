"""Cuts a text file into records and cells."""
