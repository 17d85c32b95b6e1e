"""The data with the fitted curve."""
