"""Sounds are rendered to samples by the browser's own Web Audio, and measured."""

from tests.support.boards import NEARLY_WON
from tests.support.browser.table import PHONE, STILL, address_of

# Every note is played into a recording, which `listen` ends.
_RECORDER = """
    const RATE = 8000;
    const blank = () => new OfflineAudioContext(1, 3 * RATE, RATE);
    let recording = blank();
    const buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(...pattern);
    const Real = (window.RealAudioContext ??= AudioContext);
    window.AudioContext = class extends Real {
        get currentTime() { return 0; }
        get destination() { return recording.destination; }
        createGain() { return recording.createGain(); }
        createOscillator() { return recording.createOscillator(); }
    };
    window.listen = async () => {
        const [ended] = [recording, (recording = blank())];
        const levels = (await ended.startRendering()).getChannelData(0).map(Math.abs);
        return {
            peak: Math.max(...levels),
            seconds: (levels.findLastIndex((level) => level > 0.002) + 1) / RATE,
            buzzes: buzzes.splice(0).length,
        };
    };
"""


# As on iOS, audio stays suspended until `allowAudio()`, which stands for a tap.
_SUSPENDED = """
    let allowed = false;
    const waiting = [];
    window.notes = 0;
    window.allowAudio = () => { allowed = true; waiting.splice(0).forEach((go) => go()); };
    window.AudioContext = class extends (window.RealAudioContext ??= AudioContext) {
        get state() { return allowed ? "running" : "suspended"; }
        resume() { return new Promise((go) => waiting.push(go)); }
        createOscillator() { notes += 1; return super.createOscillator(); }
    };
"""


def test_notes_that_could_not_be_played_are_dropped(open_table):
    table = open_table("?ms=617", **PHONE, **STILL, script=_SUSPENDED)
    table.switch("Sound")
    table.keyboard.type("1fufuf")
    table.page.wait_for_timeout(400)
    table.page.evaluate("allowAudio()")
    assert table.page.evaluate("notes") == 0
    table.keyboard.type("u")
    assert table.page.evaluate("notes") == 1


def test_sound_is_off_at_first_and_then_each_event_has_a_quiet_sound_of_its_own(open_table):
    table = open_table("?ms=1", **PHONE, **STILL, script=_RECORDER)
    page = table.page

    def heard(keys):
        page.keyboard.type(keys)
        return page.evaluate("listen()")

    page.touchscreen.tap(*table.strip("6S"))
    assert heard("") == {"peak": 0, "seconds": 0, "buzzes": 0}
    table.switch("Sound")
    move, refusal = heard("6f"), heard("1 3 ")
    page.keyboard.press("Escape")
    home = heard("6f")
    assert table.pile_of("2C") == "h"
    table.follow(address_of(NEARLY_WON))
    win = heard("1f")
    assert table.state == "won"
    assert move["seconds"] < refusal["seconds"] < home["seconds"] < win["seconds"] < 3
    assert all(0.03 < sound["peak"] < 0.3 for sound in (move, refusal, home, win))
    assert all(sound["buzzes"] for sound in (move, refusal, home, win))
