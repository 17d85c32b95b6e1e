"""Scatter plots whose points are the table's rows."""
