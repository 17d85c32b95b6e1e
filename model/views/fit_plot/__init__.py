"""What the Fit pane shows."""
