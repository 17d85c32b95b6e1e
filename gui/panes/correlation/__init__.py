"""The correlation heat map."""
