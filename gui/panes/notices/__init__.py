"""What the user should know about the result."""
