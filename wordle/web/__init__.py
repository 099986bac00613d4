"""Views and DOM handlers: the only code that touches the browser."""
