"""The model as a formula for Excel and LibreOffice."""
