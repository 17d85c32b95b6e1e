"""The feature panel."""
