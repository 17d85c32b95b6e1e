"""The plots of the descent."""
