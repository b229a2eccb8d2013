"""Imposition: tables of which page goes where on the paper, and their use on a finished PDF."""
