"""The data in memory, and the user's amendments to it."""
