from functools import partial

import pytest

from tests.support import cookery


@pytest.fixture(params=[(), (0, 1, 2, 3)], ids=["pushing", "by key"])
def manual(request):
    """Every rule holds for chefs who walk into stations, and for chefs who use them by the action key."""
    return request.param


@pytest.fixture
def bistro(manual):
    return partial(cookery.bistro, manual=manual)


@pytest.fixture
def with_order(manual):
    return partial(cookery.with_order, manual=manual)
