"""Whether the assumptions behind a fit hold, each in plain words and with a remedy."""
