"""The rally: a solo race on a road that shows some of what lies ahead. It is an extra."""
