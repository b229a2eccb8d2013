"""Layout: blocks and a width in, boxes out, and the pager that breaks them into pages."""
