"""What each pane shows, worked out without Qt."""
