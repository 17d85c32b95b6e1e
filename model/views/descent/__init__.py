"""What the plots of the descent show."""
