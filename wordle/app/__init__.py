"""One controller for each view. They are plain Python, shared by the page and the command line."""
