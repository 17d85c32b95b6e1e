"""How the text of cells becomes numbers, dates and levels."""
