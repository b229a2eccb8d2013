"""Play on a screen: the name of each blank, and the formulas that fill blanks in."""
