"""Every test runs once for each release. scripts/check-release starts them."""

import pytest
from corrections import SETTINGS
from release import PROVGEN, Release


@pytest.fixture(scope="session", params=SETTINGS["releases"])
def release(request):
    return Release(request.param)


@pytest.fixture(scope="session")
def regenerated(release):
    """The release's programs, with today's SDKs and runtime."""
    checkout = release.checkout("regenerated")
    checkout.upgrade()
    checkout.regenerate()
    checkout.add_other_sdks(PROVGEN)
    return checkout


@pytest.fixture(scope="session")
def kept(release):
    """The release's programs and its own SDKs, with today's runtime."""
    checkout = release.checkout("kept")
    checkout.upgrade()
    checkout.add_other_sdks(release.provgen)
    return checkout
