"""The equation and its θ."""
