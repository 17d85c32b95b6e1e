"""Find a model."""
