"""Declares the values that people type, each once, and reads and checks them."""
