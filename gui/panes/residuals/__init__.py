"""The plots of the residuals."""
