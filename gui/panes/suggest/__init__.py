"""Features worth adding."""
