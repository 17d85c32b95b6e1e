"""Results as tables, equations, scripts and reports."""
