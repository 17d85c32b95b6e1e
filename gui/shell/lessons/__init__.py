"""Plays and records lessons, and holds those that come with ThetaLab."""
