// Starts Python and PyScript, shows how far that has got, and says what is wrong if it fails.
(() => {
  "use strict";
  if (!freecell.supported) return;

  const _ = freecell.language.translate;
  const STALLED_AFTER_MS = 20000;
  const FIRST_PAINT_HEAD_START_MS = 600;
  const LOG_WAIT_MS = 1500;
  const VERSION_CHECK_MS = 3000;
  const absolute = (address) => new URL(address, location.href).href;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // This runs in the head, so that a stored build is compiling while the page is parsed.
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const shown = new Promise(freecell.language.whenShown);
  const files = [BUILD.wasm, BUILD.stdlib, ...BUILD.first, BUILD.catalogue];
  const waiting = waitingScreen(files.reduce((sum, { size }) => sum + size, BUILD.pyodideScriptsSize));
  let settled = false;
  let watchdog;

  async function countBytes(bytes) {
    await shown;
    if (settled || !waiting.showProgress(bytes)) return;
    freecell.showFailure("");
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      freecell.showFailure(_("Loading has stalled. Check the connection, then wait or try again."));
    }, STALLED_AFTER_MS);
  }

  function explainDownload({ problem, file, status }) {
    return {
      "could not be reached": _("The game could not be downloaded: {file} could not be reached.", { file }),
      "was refused with error": _("The game could not be downloaded: {file} was refused with error {status}.", { file, status }),
      "was cut off": _("The game could not be downloaded: {file} was cut off.", { file }),
      "arrived damaged": _("The game could not be downloaded: {file} arrived damaged.", { file }),
    }[problem];
  }

  function explain(error) {
    if (location.protocol === "file:") {
      return _("The game cannot run from a file. Put its folder on a web server, or run “freecell”.");
    }
    const advice = _("Check the connection and try again.");
    if (error.name === "CompileError") return freecell.oldBrowserMessage();
    if (error.problem) return `${explainDownload(error)} ${advice}`;
    if (/module|MIME/i.test(error.message) && error.name === "TypeError") {
      const problem = _("A script could not be downloaded, or the server gave it the wrong type.");
      return `${problem} ${advice}`;
    }
    const cause = String(error.message ?? error).trim().split("\n").at(-1);
    return _("The game could not start ({cause}). Close other tabs and try again.", { cause });
  }

  async function fail(error) {
    console.error(error);
    await shown;
    if (settled) return;
    settled = true;
    clearTimeout(watchdog);
    freecell.showFailure(explain(error));
    freecell.lookForUpdate();
    // The browser's cache may hold the bad copy, and a reload alone would use it again.
    const suspects = error.url ? [error.url] : BUILD.modules;
    freecell.retry = async () => {
      const renewed = suspects.map(async (url) => (await fetch(url, { cache: "reload" })).blob());
      await Promise.race([Promise.allSettled(renewed), pause(2000)]);
      location.reload();
    };
  }

  // PyScript opens an IndexedDB cache of packages, and never starts if storage is blocked. The
  // game installs no packages, so PyScript is shown an empty database until it has started.
  function hideIndexedDB() {
    const answer = (result) => {
      const request = { result };
      queueMicrotask(() => request.onsuccess({ target: request }));
      return request;
    };
    const store = { getAllKeys: () => answer([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
    const value = { open: () => answer(database) };
    Object.defineProperty(window, "indexedDB", { value, configurable: true });
    return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
  }

  function preload(address) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
    link.href = address;
    document.head.append(link);
  }

  // Publishing removes this build's files, which a first visit has not stored yet.
  async function isAnotherBuildPublished() {
    const options = { cache: "no-store", signal: AbortSignal.timeout(VERSION_CHECK_MS) };
    const page = await (await fetch(absolute("index.html"), options)).text();
    return page.includes("window.freecell") && !page.includes(BUILD.id);
  }

  async function load() {
    const dealt = parsed.then(() =>
      Promise.race([Promise.all([freecell.firstPaintData, shown]), pause(FIRST_PAINT_HEAD_START_MS)]),
    );
    const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    const painted = dealt.then(() => Promise.race([frame(), pause(100)])).then(() => pause(0));
    // On the network the files take turns. A stored build has no such queue.
    const inTurns = !freecell.isStored();
    // The downloads begin now, since a slow device takes a second more to lay out the page. The
    // daily's cards go first.
    if (inTurns && !location.search) freecell.dailyCards(new Date(Date.now()).toISOString());

    const python = pythonLoader(location.href);
    const { ready, scriptsTurn, gameTurn } = python.start({ mayBlock: painted, onBytes: countBytes, inTurns });
    const options = { turn: gameTurn, onBytes: countBytes };
    const catalogue = python.download(BUILD.catalogue, (reply) => reply.text(), options).content;
    const started = Promise.all([ready, catalogue, shown]).then(async ([pyodide, text]) => {
      // A log that does not answer must not keep the player from the game.
      await Promise.race([freecell.log.firstRead, pause(LOG_WAIT_MS)]);
      freecell.catalogue = text;
      return pyodide;
    });
    // If starting fails, that is reported here and PyScript is left waiting.
    freecell.interpreter = new Promise((resolve) => started.then(resolve, fail));

    let rest;
    freecell.loadRest = () =>
      (rest ??= python.addRest(started).then(
        () => {},
        async (error) => {
          freecell.isOutdated = await isAnotherBuildPublished().catch(() => false);
          rest = undefined;
          throw error;
        },
      ));
    // The same, for something that the player has asked for.
    freecell.waitForRest = () => waiting.showWaitFor(freecell.loadRest());

    await scriptsTurn;
    BUILD.modules.filter((address) => address !== BUILD.xz).forEach(preload);
    await parsed;
    const restoreIndexedDB = hideIndexedDB();
    const { hooks } = await import(absolute(BUILD.pyscript));
    hooks.main.onReady.add(({ io }) => {
      restoreIndexedDB();
      io.stderr = fail; // PyScript sends Python's exceptions here.
    });
  }

  const workerURL = absolute(BUILD.worker);
  // An iPad calls itself a Mac. Only its touch screen gives it away, and a worker cannot see that.
  const isIPad = navigator.maxTouchPoints > 1 && /Mac/.test(navigator.platform + navigator.userAgent);
  const workerName = isIPad ? "solver on iPad" : "solver";
  freecell.startWorker = () => new Worker(workerURL, { type: "module", name: workerName });

  const failUnhandled = (event) => fail(event.reason);
  freecell.ready = () => {
    settled = true;
    clearTimeout(watchdog);
    removeEventListener("unhandledrejection", failUnhandled);
    freecell.showFailure("");
    waiting.end();
    freecell.prepareOffline();
  };

  addEventListener("unhandledrejection", failUnhandled);
  countBytes(0);
  load().catch(fail);
})();
