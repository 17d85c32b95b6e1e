"""The plot kit: themed plots, their legends, and their export as images."""
