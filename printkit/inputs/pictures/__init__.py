"""Reads users' pictures, and makes them ready to print."""
