"""The functions that Check offers to try. They are text to show, and nothing here runs them."""

_RIGHT = """\
def feedback(guess, answer):
    tiles = ["-"] * len(guess)
    spare = list(answer)
    for i, letter in enumerate(guess):
        if letter == answer[i]:
            tiles[i] = "G"
            spare.remove(letter)
    for i, letter in enumerate(guess):
        if tiles[i] != "G" and letter in spare:
            tiles[i] = "Y"
            spare.remove(letter)
    return tiles
"""

_NAIVE = """\
def feedback(guess, answer):
    tiles = []
    for i, letter in enumerate(guess):
        if letter == answer[i]:
            tiles.append("G")
        elif letter in answer:
            tiles.append("Y")
        else:
            tiles.append("-")
    return tiles
"""

STARTERS = {
    "right": _RIGHT,
    "naive": _NAIVE,
    "overwriting": _RIGHT.replace('tiles[i] != "G" and ', ""),
}
