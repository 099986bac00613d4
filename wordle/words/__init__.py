"""Word lists: their format, the shipped English ones, and reading other people's."""
