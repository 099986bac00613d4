from wordle.game.state import Game


class MemoryStorage(dict):
    full = False

    def put(self, key, value):
        if not self.full:
            self[key] = value
        return not self.full


def daily(day, *moves, answer="crane", begun=None, started=1, **rest):
    return Game("daily", day, answer, begun or day, started, moves=moves, **rest)
