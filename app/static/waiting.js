// What the player sees and can do while the game loads: the progress, the time left and the help.
// A press that is made meanwhile is answered at once, and never reaches the game.
function waitingScreen(totalBytes) {
  "use strict";
  const _ = freecell.language.translate;
  const LONG_WAIT_SECONDS = 5;
  // The speed of the line is taken over at least, and at most, this many milliseconds.
  const SHORTEST_SAMPLE_MS = 1000;
  const LONGEST_SAMPLE_MS = 8000;
  const UNNOTICED_WAIT_MS = 300;
  const REDRAW_MS = 200;
  const DOWNLOAD_SHARE = 0.9;
  const byId = (id) => document.getElementById(id);
  const samples = [];
  let received = 0;
  let drawnAt = -Infinity;
  let isLongWait = false;
  let endedAt = Infinity;

  function secondsLeft() {
    const now = performance.now();
    if (received) samples.push({ at: now, received });
    while (samples.length > 2 && now - samples[1].at > LONGEST_SAMPLE_MS) samples.shift();
    const [first] = samples;
    if (!first || now - first.at < SHORTEST_SAMPLE_MS || received === first.received) return null;
    return ((totalBytes - received) * (now - first.at)) / (received - first.received) / 1000;
  }

  // Rounded up, and no finer than an estimate deserves.
  function roughly(seconds) {
    if (seconds > 90) return freecell.formats.amount(Math.ceil(seconds / 60), "minute");
    const step = seconds > 10 ? 5 : 1;
    return freecell.formats.amount(Math.ceil(seconds / step) * step, "second");
  }

  function progressText() {
    if (received >= totalBytes) return _("Starting the game…");
    const seconds = secondsLeft();
    isLongWait ||= seconds > LONG_WAIT_SECONDS;
    if (!isLongWait || !seconds) return _("Loading the game…");
    return _("Loading: about {time} left.", { time: roughly(seconds) });
  }

  // Says whether it drew. Drawing every frame would take a slow device from the download.
  function showProgress(bytes) {
    received += bytes;
    if (received < totalBytes && performance.now() < drawnAt + REDRAW_MS) return false;
    drawnAt = performance.now();
    byId("loading-progress").value = (DOWNLOAD_SHARE * received) / totalBytes;
    const text = progressText();
    if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
    return true;
  }

  // Starting Python blocks the page, so a press may be delivered long after it was made.
  let isEarlyPress = false;
  function holdBack(event) {
    // On iOS a key's time can be 0, which says nothing of when it was pressed.
    const isEarly = (event.timeStamp || performance.now()) < endedAt;
    if (event.type === "pointerdown") isEarlyPress = isEarly;
    // Only a press that began in time may end in a move. A click with no press counts no clicks.
    const endsEarlyPress = isEarlyPress && (event.type === "pointerup" || event.detail > 0);
    const isForTheGame = event.type === "keydown" || event.target.closest?.("#table");
    if (!isForTheGame || !(isEarly || endsEarlyPress)) return;
    event.stopImmediatePropagation();
    const card = event.type === "pointerdown" && event.target.closest("[data-card]");
    if (!card) return;
    card.animate({ filter: ["brightness(.7)", "none"] }, 500);
    byId("early-tap").textContent = _("Nearly ready.");
  }

  // Following a link would start the download again. Python reads the address when it starts.
  function followLink(event) {
    const link = event.target.closest?.("#loading-help, #help a[data-action]");
    if (!link || endedAt < Infinity) return;
    event.preventDefault();
    const address = link.getAttribute("href");
    if (address.startsWith("?")) history.replaceState(null, "", address);
    if (address === "#help") byId("help").focus({ preventScroll: true });
    byId(address === "#help" ? "help" : "game").scrollIntoView();
  }

  for (const type of ["pointerdown", "pointerup", "click", "contextmenu", "keydown"]) {
    addEventListener(type, holdBack, { capture: true });
  }
  addEventListener("click", followLink);

  function end() {
    endedAt = Math.min(endedAt, performance.now());
    byId("loading").hidden = true;
  }

  // Says that the rest of the game is awaited, unless it comes at once. Gives back the download.
  function showWaitFor(download) {
    function show(isWaiting) {
      document.documentElement.toggleAttribute("data-downloading", isWaiting);
      byId("loading").hidden = !isWaiting && endedAt < Infinity;
    }
    const timer = setTimeout(() => {
      byId("loading-text").textContent = _("Downloading the rest of the game…");
      byId("loading-progress").removeAttribute("value");
      show(true);
    }, UNNOTICED_WAIT_MS);
    return download.finally(() => {
      clearTimeout(timer);
      show(false);
    });
  }

  return { showProgress, showWaitFor, end };
}
