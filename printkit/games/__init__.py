"""The rules, seeded dice and exact odds of the three games. Pure: no files and no pages."""
