"""Pinned models side by side."""
