"""What a term can compute: one record for each function and operator, and the printer that reads them."""
