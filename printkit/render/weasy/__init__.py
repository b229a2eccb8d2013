"""The second PDF writer: WeasyPrint on the HTML, for users' own styles."""
