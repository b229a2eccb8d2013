"""Figures, their paths, and the marks of ink that every writer draws."""
