"""The open document, and the work and state that follow it."""
