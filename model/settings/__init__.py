"""Everything the user chose, its defaults, and the changes that can be made to it."""
