"""The public functions, and what writes their results. The command and the studio use them."""
