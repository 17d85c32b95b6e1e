"""The export and copy actions."""
