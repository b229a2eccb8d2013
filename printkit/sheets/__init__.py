"""A module for each printable: game data and a frame in, pages out."""
