"""Find a model: builds an equation from shapes of the columns, and keeps the terms that earn their place."""
