"""What the Correlation pane shows."""
