"""A fitted model: its statistics, its notices and its predictions."""
