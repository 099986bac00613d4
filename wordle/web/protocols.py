"""The browser's types are in protocols.pyi. Building them at run time would only slow start-up."""


def __getattr__(name: str) -> type:
    if name.startswith("_"):
        raise AttributeError(name)
    return object
