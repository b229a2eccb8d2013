"""Fonts and shaping: text in, glyphs with their places out."""
