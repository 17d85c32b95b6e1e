"""What keeps the exact solution exact: rank, refinement and the minimum norm."""
