"""Checks a colouring function against the rule: `assert check(function).right`."""
