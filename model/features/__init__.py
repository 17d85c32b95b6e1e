"""Terms, and the X and y that they make of a table."""
