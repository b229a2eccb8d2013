"""The rally campaign's pages, and the pocket rally."""
