"""The working, as a student would do it by hand."""
