"""Browser profiles that report their pages' errors, and the started page that tests share."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from app.bundle.sources import STATIC
from tests.support.browser.harness import PLAYABLE
from tests.support.browser.table import Table

# Generous, since starting Python takes many seconds on a busy machine.
TIMEOUT_MS = 60_000

# It gives the signs of life that keep the page from solving for itself, and never an answer.
NO_SOLVER = """window.Worker = new Proxy(Worker, {
    construct: (Real, how) => (how[1].name === "unpack" ? new Real(...how) : idleWorker()),
});"""
IDLE_WORKER = """window.idleWorker = function () {
    const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
    setInterval(() => worker.dispatchEvent(new MessageEvent("message", { data: "" })), 1000);
    return worker;
}"""

_LOG = STATIC / "log.js"
_RESTARTABLE = Path(__file__).with_name("restartable.js")


class Profile:
    """A browser context, with the `problems` that no `allow` pattern excuses."""

    def __init__(self, browser, allow=(), **options):
        self.allow = allow
        self.problems = []
        self._origin = None
        self.context = browser.new_context(**{"service_workers": "block", **options})
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on("request", self._check_origin)
        self.context.on("console", self._check_console)
        self.context.on("weberror", lambda failure: self._report(f"page error: {failure.error}"))

    def _report(self, text):
        if not any(re.search(pattern, text) for pattern in self.allow):
            self.problems.append(text)

    def _check_origin(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https"):
            self._origin = self._origin or address.netloc
            if address.netloc != self._origin:
                self._report(f"request to another origin: {request.url}")

    def _check_console(self, message):
        if message.type == "error":
            self._report(f"console error: {message.text} ({message.location['url']})")


class SharedTable(Table):
    """A table whose `open` and `reload` start the game again, on new elements, but not Python.

    The scripts that run before Python do not run again. Routes, init scripts and Playwright's
    listeners would outlive the test, so a test that needs them takes a page of its own.
    """

    def __init__(self, profile, url):
        super().__init__(profile.context.new_page(), url)
        self.profile = profile
        self.page.add_init_script(f"{IDLE_WORKER};\n{_RESTARTABLE.read_text(encoding='utf-8')}")
        super().open("?ms=1")

    def reset(
        self,
        *,
        solver=False,
        clock=None,
        storage=None,
        script="",
        allow=(),
        viewport=None,
        permissions=(),
        timezone_id="",
        **media,
    ):
        """Become a new visitor's page.

        The solver answers only with `solver=True`. `clock` is a moment in UTC, `storage` maps
        keys to texts, and `script` runs before the game. The rest are as in a Playwright context.
        """
        self.stop()
        self.profile.allow, self.keyboard = allow, self.page.keyboard
        # A new page rings what a script focuses. One that has had a click does so only after a key.
        self.page.keyboard.press("Shift")
        self.page.set_viewport_size(viewport or {"width": 1280, "height": 720})
        usual = {"color_scheme": "light", "reduced_motion": "no-preference"}
        self.page.emulate_media(**{**usual, "forced_colors": "none", "contrast": "null", **media})
        self.page.context.clear_permissions()
        if permissions:
            self.page.context.grant_permissions(permissions)
        self.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": timezone_id})
        self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
        self.devtools.send("Emulation.resetPageScaleFactor")
        self.devtools.send("Page.resetNavigationHistory")
        self.page.evaluate(
            f"""([solver, storage]) => {{
                forgetEverything();
                {_LOG.read_text(encoding="utf-8")}
                window.wantsSolver = solver;
                Object.assign(localStorage, storage);
                {script}
            }}""",
            [solver, storage or {}],
        )
        return self.set_clock(clock) if clock else self

    def prepare(self, script):
        self.page.evaluate(f"() => {{ {script} }}")

    def stop(self):
        self.page.evaluate("stopGame()")

    def open(self, address=""):
        self.page.evaluate("(address) => { stopGame(); startGame(address); }", self.url + address)
        self.page.wait_for_selector(PLAYABLE, state="attached")
        return self

    def reload(self):
        self.open(self.page.evaluate("location.search + location.hash"))
