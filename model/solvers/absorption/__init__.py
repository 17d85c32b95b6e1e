"""Categories whose levels are fitted without a 0/1 feature each, in memory that grows with the levels."""
