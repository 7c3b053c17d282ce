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
