import pytest

from tests.unit.fakes import MemoryStorage
from wordle.game.saves import Saves
from wordle.game.store import Store


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def saves(storage):
    return Saves(Store(storage, "english"))
