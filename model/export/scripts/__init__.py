"""Scripts that repeat a fit in NumPy or Octave."""
