"""The solver panel."""
