"""Readers for users' files: game data out, or every problem at once."""
