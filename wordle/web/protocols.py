"""The browser's types are in protocols.pyi. Building them at run time would only slow start-up."""

Document = Element = Event = EventTarget = Host = Sandbox = object
