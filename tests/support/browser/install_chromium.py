"""Run by `make test`: finds a Chromium for the browser tests, or else installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser.harness import find_chromium


def playwright_has_one():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def succeeds(*command):
    print("Running", *command, flush=True)
    return shutil.which(command[0]) is not None and subprocess.call(command) == 0


def install_from_playwright():
    libraries = ["--with-deps"] if shutil.which("apt-get") else []
    return succeeds(sys.executable, "-m", "playwright", "install", *libraries, "chromium")


def install_from_debian():
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    return succeeds(*apt, "update") and succeeds(*apt, "install", "--yes", "chromium")


def main():
    ways = (find_chromium, playwright_has_one, install_from_playwright, install_from_debian)
    if not any(way() for way in ways):
        sys.exit("The browser tests need Chromium or Google Chrome. Install one, and try again.")


if __name__ == "__main__":
    main()
