"""`thetalab fit`: its options and its output."""
