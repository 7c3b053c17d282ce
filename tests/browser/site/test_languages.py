"""Choosing a language, and every screen in one that is made up and a third longer than English."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from app.bundle import site, translations
from tests.support.browser import screens
from tests.support.browser.harness import PLAYABLE, serve
from tests.support.browser.profiles import Profile, SharedTable
from tests.support.browser.screens import CLOCK, SCREENS, layout_faults, say_the_most, scope_of
from tests.support.browser.table import STILL, Table
from tests.support.browser.visits import NETWORK_ERRORS, make_a_move, wait_for_offline
from tests.support.languages import (
    MADE_UP,
    english_in,
    hardest_to_lay_out,
    made_up,
    speaking,
    write_language,
)
from tests.support.longest_message import longest_message

SMALLEST = {"width": 320, "height": 568}
# A second made-up language, whose every message begins with markup.
WITH_MARKUP, MARKUP = "nl-BE", '<img src="x" onerror="alert(1)">'

# All that can be seen or heard in a part of the page, apart from the names of languages.
_TEXTS = """(scope) => {
    const texts = [document.title];
    for (const part of document.querySelectorAll(`${scope}, ${scope} *`)) {
        if (part.closest("script, noscript, textarea, option[lang], [hidden]")) continue;
        for (const node of part.childNodes) texts.push(node instanceof Text ? node.data : "");
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "data-label"]) {
            texts.push(part.getAttribute(name) ?? "");
        }
    }
    return texts;
}"""
_CHOOSE_IN_ANOTHER_TAB = """(language) => {
    const stored = JSON.parse(localStorage["freecell:preferences"] ?? '{"version": 2}');
    localStorage["freecell:preferences"] = JSON.stringify({ ...stored, language });
    dispatchEvent(new StorageEvent("storage"));
}"""


@pytest.fixture(scope="session")
def translated_site(build_once, site_dir, locale_folder, tmp_path_factory):
    def build(out):
        folder = tmp_path_factory.mktemp("locale")
        for path in locale_folder.iterdir():
            (folder / path.name).symlink_to(path)
        write_language(folder / f"{WITH_MARKUP}.po", lambda english: MARKUP + english)
        (catalogue,) = site_dir.glob("assets/catalogue-*.json")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(translations, "LOCALE", folder)
            patch.setattr(site, "verified_catalogue_json", lambda *_: catalogue.read_text())
            site.build_site(out)

    return build_once("translated-site", build)


@pytest.fixture
def host(translated_site):
    with serve(translated_site) as host:
        yield host


@pytest.fixture(scope="module")
def shared_table(lasting_browser, translated_site):
    with serve(translated_site) as host:
        profile = Profile(lasting_browser, has_touch=True, is_mobile=True)
        yield SharedTable(profile, host.url)
        profile.context.close()


def english_on(page, scope="body"):
    return sorted({text.strip() for text in page.evaluate(_TEXTS, scope) if english_in(text)})


def languages_sent(host):
    return {found[1] for name, _ in host.sent if (found := re.search(r"language-(.+)-\w+", name))}


def hold(host, part_of_name):
    """Keeps a file waiting until the returned event is set."""
    release = threading.Event()
    host.spoil(part_of_name, lambda reply: release.wait(60) and reply)
    return release


def choose_in_settings(table, language):
    table.page.evaluate(screens.OPEN_DIALOG, "settings")
    table.page.select_option("[name=language]", language)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_has_no_english_and_fits_a_small_phone(
    shared_table, locale_folder, monkeypatch, name
):
    """It is brought up in English, so any text that a change of language misses is found too."""

    def start(address="", **options):
        return shared_table.reset(
            **STILL, clock=CLOCK, viewport={"width": 390, "height": 844}, **options
        ).open(address)

    said_the_most = []
    monkeypatch.setattr(screens, "say_the_most", lambda table: said_the_most.append(True) or table)
    table, faults = SCREENS[name](start), []
    page, scope = table.page, scope_of(table)
    page.evaluate("document.documentElement.style.opacity = 0")  # Drawing would take the time.
    page.set_viewport_size(SMALLEST)
    for language in [MADE_UP, *hardest_to_lay_out()]:
        page.evaluate(_CHOOSE_IN_ANOTHER_TAB, language)
        page.wait_for_selector(f"html[lang={language}]", state="attached")
        if language == MADE_UP:
            faults += [f"English: {text}" for text in english_on(page, scope)]
        if said_the_most:
            longest_message()  # It is found by pressing buttons by their English names.
            with speaking(locale_folder / f"{language}.po"):
                say_the_most(table)
        for large_print in ("false", "true"):
            page.evaluate(f"document.documentElement.dataset.largePrint = {large_print}")
            table.next_frame()
            where = f"{language}, large print {large_print}"
            faults += [f"{where}: {fault}" for fault in layout_faults(table, scope)[:4]]
    faults += table.profile.problems
    table.profile.problems.clear()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("preferences", "address", "stored", "chosen"),
    [
        (["xx", "el-CY", "en"], "", None, MADE_UP),
        (["en-GB", "el"], "", None, "en"),
        (["nl-NL"], "", None, WITH_MARKUP),
        (["xx"], "", None, "en"),
        (["el"], "", "en", "en"),
        (["el"], "?lang=unknown", "gone", MADE_UP),
        (["en"], "?deal=1&lang=EL", "en", MADE_UP),
    ],
)
def test_the_address_comes_before_the_setting_and_that_before_the_browser(
    new_page, host, preferences, address, stored, chosen
):
    page = new_page()
    page.route("**/wasm-*", lambda route: None)
    page.add_init_script(f"""
        Object.defineProperty(navigator, "languages", {{ value: {json.dumps(preferences)} }});
        localStorage["freecell:preferences"] = '{json.dumps({"version": 2, "language": stored})}';
    """)
    page.goto(host.url + address, wait_until="domcontentloaded")
    assert page.evaluate("document.documentElement.lang") == chosen


def test_the_wait_and_its_failure_never_show_english(new_page, host):
    page = new_page(locale=MADE_UP, viewport=SMALLEST, allow=["^console error"])
    held = []
    page.route("**/wasm-*", lambda route: held.append(route))
    release = hold(host, "language-")
    page.goto(host.url, wait_until="domcontentloaded")
    expect(page.locator("[data-card=AS]")).to_be_visible()
    assert page.evaluate("document.body.innerText.trim()") == ""

    release.set()
    expect(page.locator("#title")).to_contain_text(made_up("Today’s daily"))
    page.locator("[data-card]:not([data-covered])").first.click()
    expect(page.locator("#early-tap")).not_to_be_empty()
    assert english_on(page) == []
    assert layout_faults(Table(page, host.url)) == []
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then((r) => r.json())"
    )
    assert (manifest["lang"], english_in(manifest["description"])) == (MADE_UP, [])

    while not held:
        page.wait_for_timeout(50)
    held[0].fulfill(status=404)
    expect(page.locator("#failure")).to_be_visible()
    assert english_in(re.sub(r"\S+\.bin", "", page.inner_text("#failure"))) == []


def test_a_language_from_a_link_is_kept_works_offline_and_can_be_changed(new_page, host):
    host.cacheable = False
    options = {"locale": "en-US", "permissions": ["clipboard-read", "clipboard-write"]}
    page = new_page(service_workers="allow", solver=False, allow=NETWORK_ERRORS, **options)
    table = Table(page, host.url).open(f"?deal=123456&lang={MADE_UP}")
    title = made_up("Deal {number}").format(number="123.456")
    expect(page.locator("#title")).to_have_text(title)
    assert page.url == f"{host.url}?deal=123456"
    make_a_move(table)
    in_progress = table.position
    wait_for_offline(page)
    assert languages_sent(host) == {MADE_UP}

    host.reachable = False
    table.open()
    expect(page.locator("#title")).to_have_text(title)
    table.open(f"?lang={WITH_MARKUP}")
    expect(page.locator("#title")).to_have_text(title)
    expect(page.locator("#message")).to_have_text(
        made_up("That language could not be loaded. Check the connection.")
    )
    choose_in_settings(table, WITH_MARKUP)
    expect(page.locator("#dialog-message")).to_have_text(
        made_up("That language could not be loaded. Check the connection.")
    )
    expect(page.locator("[name=language]")).to_have_value(MADE_UP)
    assert {"English", "Ελληνικά"} <= set(page.locator("[name=language] option").all_inner_texts())

    host.reachable = True
    page.select_option("[name=language]", WITH_MARKUP)
    for part in ("#dialog-title", "#undo", "#help-title"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0

    page.select_option("[name=language]", "")
    expect(page.locator("#title")).to_have_text("Deal 123,456")
    expect(page.locator("#undo")).to_have_text("Undo")
    expect(page.get_by_role("link", name="play the lessons", include_hidden=True)).to_be_attached()
    assert table.position == in_progress
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert stored.isascii()
    assert "<img" not in stored


def test_without_its_messages_the_game_starts_in_english(new_page, host):
    host.spoil("language-", lambda reply: reply._replace(body=b"<html>Welcome</html>"))
    page = new_page(locale="el-GR", solver=False)
    page.goto(host.url)
    page.wait_for_selector(f"{PLAYABLE}[lang=en]", state="attached")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()


@pytest.mark.parametrize(("country", "first_day"), [("en-US", "Κυρ"), ("en-GB", "Δευ")])  # noqa: RUF001
def test_the_calendar_is_written_by_the_browser(shared_table, country, first_day):
    script = f"freecell.language.browserLocale = '{country}'"
    table = shared_table.reset(clock=CLOCK, script=script).open()
    table.page.evaluate(_CHOOSE_IN_ANOTHER_TAB, MADE_UP)
    table.page.evaluate(screens.OPEN_DIALOG, "calendar")
    expect(table.page.locator("#dialog-body")).to_contain_text("Νοέμβριος 2026")
    expect(table.page.locator(".days > span").first).to_have_text(first_day)


# A letter that no font has is drawn as the same box as one that Unicode has not assigned.
_LETTERS_WITH_NO_FONT = """(letters) => {
    function picture(letter) {
        const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
        const pen = canvas.getContext("2d");
        pen.font = `20px ${getComputedStyle(document.body).fontFamily}`;
        pen.fillText(letter, 0, 20);
        return canvas.toDataURL();
    }
    const box = picture("\\u0378");
    return letters.filter((letter) => picture(letter) === box);
}"""


def test_every_language_has_a_font_here(open_table):
    texts = (path.read_text(encoding="utf-8") for path in translations.po_files().values())
    letters = sorted(set(filter(str.isalpha, "".join(texts))))
    missing = open_table().page.evaluate(_LETTERS_WITH_NO_FONT, ["\u0379", *letters])
    assert missing == ["\u0379"], "Install a font for these letters, such as fonts-noto-cjk."
