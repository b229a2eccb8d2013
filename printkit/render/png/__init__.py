"""The PNG writer: pictures of a finished PDF's pages."""
