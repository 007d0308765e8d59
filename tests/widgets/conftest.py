import pytest

from tests.widgets.driver import Driver


@pytest.fixture
def drive():
    drivers = []
    yield lambda *a, **k: drivers.append(Driver(*a, **k)) or drivers[-1]
    for driver in drivers:
        driver.table.close()
