"""What the data pane shows, and the edits made in it."""
