"""The rule of the game: tiles, languages, colouring, hard and strict modes, and reasons."""
