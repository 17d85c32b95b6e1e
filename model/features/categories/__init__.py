"""Categories: their levels, in what order, and which of those get a feature."""
