"""What every widget needs: the theme, translation, preferences and worker threads."""
