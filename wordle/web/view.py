"""What every view has."""

from wordle.web.address import Address
from wordle.web.dom import Element, route_actions, set_text
from wordle.web.palette import in_palette


class View:
    def __init__(self, root: Element) -> None:
        self.root = root
        route_actions(root, self)

    async def show(self, at: Address) -> None:
        """Draws the state that the address holds."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stops any work in progress, before the address's next state is shown."""

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def say(self, text: str, tone: str = "") -> None:
        """Writes the line beside the board. The tone is `problem`, `reason` or none."""
        line = self.find(".why")
        line.className = f"why {tone}"
        set_text(line, in_palette(text))
