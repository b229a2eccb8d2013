"""The HTML writer: one self-contained file, from Jinja2 templates."""
