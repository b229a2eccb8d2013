"""The rally on its pages: a drawn road, and all that is needed to race it."""
