"""Scatters of any size, for the Fit and Residuals panes."""
