"""What a page is made of and where it all sits. Knows nothing of the games or of any file format."""
