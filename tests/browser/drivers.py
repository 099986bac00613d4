"""One small way to drive three engines: Playwright for Chromium, and Selenium for the others."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import Error as PlaywrightError
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Keys

from tools.provision import geckodriver


class Driver:
    def expect(self, expression, expected):
        deadline = time.monotonic() + 60  # On two cores, WebKit takes 10 s or more to run Check.
        while (found := self.read(expression)) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == expected, self.read("document.body.innerText")

    def ready(self):
        self.expect("document.documentElement.dataset.state", "ready")
        self.expect("document.getElementById('loading').hidden", True)


class PlaywrightDriver(Driver):
    def __init__(self, page):
        self._page = self._frame = page

    def open(self, url):
        self._page.goto(url)

    def reload(self):
        self._page.reload()

    def read(self, expression):
        try:
            return self._frame.evaluate(expression)
        except PlaywrightError as error:  # The page may be between documents.
            return error

    def _element(self, expression):
        return self._frame.wait_for_function(expression).as_element()

    def click(self, expression):
        self._element(expression).click()

    def enter_frame(self, expression):
        self._frame = self._element(expression).content_frame()
        self._frame.wait_for_selector("main")

    def type(self, text):
        self._page.keyboard.type(text)


class SeleniumDriver(Driver):
    def __init__(self, browser):
        self._browser = browser

    def open(self, url):
        self._browser.get(url)

    def reload(self):
        self._browser.refresh()

    def read(self, expression):
        try:
            return self._browser.execute_script(f"return {expression}")
        except WebDriverException as error:  # The page may be between documents.
            return error

    def _element(self, expression):
        self.expect(f"Boolean({expression})", True)
        return self.read(expression)

    def click(self, expression):
        self._element(expression).click()

    def enter_frame(self, expression):
        self._browser.switch_to.frame(self._element(expression))

    def type(self, text):
        keys = text.replace("\n", Keys.RETURN)
        webdriver.ActionChains(self._browser).send_keys(keys).perform()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as browser:
        yield SeleniumDriver(browser)


@contextmanager
def webkit():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield SeleniumDriver(browser)
        finally:
            display.terminate()
