"""One folder for each pane. Panes know the document, and never each other."""
