"""Fields and parameters: each is declared once, with its checks, for every door and reader."""
