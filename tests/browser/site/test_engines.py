"""The game in Firefox and WebKit, through their WebDrivers."""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.browser.harness import OFFLINE_READY, PLAYABLE

PATIENCE_SECONDS = 90
TYPEFACES = """
    const loaded = [...document.fonts].filter((font) => font.status === "loaded");
    return [...new Set(loaded.map((font) => font.family.replaceAll('"', "")))].sort();"""
GIVE_UP = """
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.action = "give-up";
    button.click();"""


def require(*names):
    """Find one of these programs. Without it the test is skipped, except in CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("FREECELL_ALL_ENGINES") else pytest.skip
    return stop(f"{names[0]} is not installed, so this engine was not tested")


@contextlib.contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr", "firefox")
    options.add_argument("-headless")
    # As in Chromium, the page is gone before optimising its WebAssembly would pay.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    service = webdriver.FirefoxService(executable_path=require("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextlib.contextmanager
def virtual_screen():
    command = [
        require("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextlib.contextmanager
def webkit(folder):
    program = require("WebKitWebDriver")
    with virtual_screen() as display:
        private = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}
        environment = {**os.environ, **private, "DISPLAY": display, "GDK_BACKEND": "x11"}
        environment |= {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(executable_path=program, env=environment)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver


def wait_for(driver, selector):
    wait = WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.1)
    found = wait.until(
        lambda _: driver.find_elements(By.CSS_SELECTOR, f"{selector}, #failure:not([hidden])"),
        f"Nothing matches {selector}",
    )[0]
    assert found.get_attribute("id") != "failure", found.text
    return found


def until(driver, script):
    WebDriverWait(driver, PATIENCE_SECONDS, 0.1).until(
        lambda _: driver.execute_script(script), script
    )


def reload(driver):
    """As the reload button does. Firefox's driver would force a reload past the service worker."""
    driver.execute_script("document.documentElement.dataset.old = ''; location.reload()")
    wait_for(driver, "html:not([data-old])")


def take_a_hint(driver):
    webdriver.ActionChains(driver).send_keys("h").perform()
    wait_for(driver, "[data-card][data-hint]")
    wait_for(driver, "html[data-solver=worker]")  # Not the fallback on the page's own thread.


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class.
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_load_drag_hint_reload_offline_and_analyse(engine, host, tmp_path):
    host.cacheable = False
    with engine(tmp_path) as driver:
        driver.set_window_size(1100, 850)
        driver.get(host.url + "?ms=617")
        wait_for(driver, PLAYABLE)

        card = wait_for(driver, '[data-card="JD"][data-pile="1"]')
        cell = wait_for(driver, '[data-slot="c"]')
        drag = webdriver.ActionChains(driver).click_and_hold(card).move_by_offset(20, -20)
        drag.move_to_element(cell).release().perform()
        wait_for(driver, '[data-card="JD"][data-pile="c"]')
        take_a_hint(driver)
        until(driver, "return freecell.log.linesWith('help', 'deal')")
        until(driver, "return !Object.keys(localStorage).some((key) => key.includes('outbox'))")

        assert driver.execute_script(TYPEFACES) == ["Bitter", "Figtree"]

        wait_for(driver, OFFLINE_READY)
        host.stop()
        # Only IndexedDB can now give the game back.
        webdriver.ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        driver.execute_script(GIVE_UP)
        until(driver, "return freecell.log.linesWith('games', 'given_up')")
        driver.execute_script("localStorage.clear()")
        reload(driver)
        wait_for(driver, PLAYABLE)
        wait_for(driver, '[data-card="JD"][data-pile="c"]')
        take_a_hint(driver)

        driver.execute_script("location.hash = 'analysis'")
        wait_for(driver, "#review [data-action=take-plan]")
        webdriver.ActionChains(driver).send_keys("3 ").perform()  # Picks up a card.
        wait_for(driver, '[data-slot="a"][data-verdict]')
