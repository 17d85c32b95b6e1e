"""What the Predict pane shows."""
