"""Training and validation error."""
