"""The rally campaign: its story, its purses and its seeded races."""
