"""The writers: pages in, files out. They know blocks and nothing of the games."""
