"""The dialogs about one column."""
