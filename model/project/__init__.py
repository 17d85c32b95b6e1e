"""Project files and recovery copies."""
