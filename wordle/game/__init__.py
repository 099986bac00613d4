"""The game's rules and records. The clock, randomness and storage are passed in."""
