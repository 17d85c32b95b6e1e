"""The options of `thetalab fit`, a module for each group of settings."""
