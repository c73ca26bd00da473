"""Firefox, and Safari's engine.

On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
"""

import pytest

from tests.browser import other_browsers
from tests.browser.test_start import start_and_take_the_journey


@pytest.mark.skipif(not other_browsers.FIREFOX, reason="Firefox is not on PATH")
def test_firefox(tmp_path):
    start_and_take_the_journey(other_browsers.firefox, tmp_path)


@pytest.mark.skipif(not other_browsers.WEBKIT_DRIVER, reason="WebKitWebDriver is not on PATH")
def test_webkit(tmp_path):
    start_and_take_the_journey(other_browsers.webkit, tmp_path)
