from functools import partial

import pytest

from tests.host.hosts import in_browser


@pytest.fixture(params=["desktop", "browser"])
def on_host(request):
    """Calls a function with its arguments, on one host in each run of the test."""
    if request.param == "desktop":
        return lambda function, *arguments: function(*arguments)
    return partial(in_browser, request.getfixturevalue("pyodide"))
