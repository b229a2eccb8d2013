"""The public functions: each checks its arguments and joins sheets, readers and writers."""
