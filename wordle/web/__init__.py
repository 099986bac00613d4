"""Draws each controller’s state and forwards events. No other code touches the browser."""
