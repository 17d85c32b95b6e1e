"""Gradient descent and its relatives. `run.run_descent` is the way in, and `steps` has the formulas."""
