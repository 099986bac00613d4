"""The parts of the Play view: its boards, its keys, its bar and the panel after a game."""
