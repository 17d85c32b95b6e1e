"""The full statistics."""
