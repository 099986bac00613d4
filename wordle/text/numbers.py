"""Figures as people read them."""


def percent(share: float) -> str:
    """Never rounds a possibility to nothing, or a doubt to certainty."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"
