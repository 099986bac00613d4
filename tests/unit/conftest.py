import pytest

from tests.unit.fakes import FakeSite
from wordle.saves.saves import Saves


@pytest.fixture
def fake_site():
    return FakeSite()


@pytest.fixture
def storage(fake_site):
    return fake_site.storage


@pytest.fixture
def saves(fake_site):
    return Saves(fake_site.store)
