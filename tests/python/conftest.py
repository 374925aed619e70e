import random

import pytest


@pytest.fixture
def endless():
    """Numbers and a target that would take years."""
    generator = random.Random(1)
    return [generator.randrange(10**19, 10**20) for _ in range(12)], 24
