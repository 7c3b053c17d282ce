// Lets a test start the game afresh in a page whose Python is already running. It notes whatever
// the game hangs on the browser, so that `stopGame` can take all of it off again.
(() => {
  "use strict";
  const root = () => document.documentElement;
  const { addEventListener } = EventTarget.prototype;
  const { setTimeout, setInterval, requestAnimationFrame } = window;
  const trueNow = Date.now;
  let undo = null; // Nothing is noted until Python runs.
  let blank, entry, python, worker;

  EventTarget.prototype.addEventListener = function (...how) {
    undo?.push(() => (this ?? window).removeEventListener(...how));
    return addEventListener.apply(this ?? window, how);
  };
  for (const [start, stop] of [
    [setTimeout, clearTimeout],
    [setInterval, clearInterval],
    [requestAnimationFrame, cancelAnimationFrame],
  ]) {
    window[start.name] = (...how) => {
      const timer = start(...how);
      undo?.push(() => stop(timer));
      return timer;
    };
  }
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    const { observe } = prototype;
    prototype.observe = function (...how) {
      undo?.push(() => this.disconnect());
      return observe.apply(this, how);
    };
  }

  addEventListener.call(window, "DOMContentLoaded", () => {
    blank = root().cloneNode(true);
    entry = blank.querySelector("script[type=py]").textContent;
    blank.querySelectorAll("script").forEach((script) => script.remove());
    watchLoader();
  });

  // One real worker serves every start that wants a solver.
  function keptWorker(start) {
    if (worker) {
      window.setTimeout(() => worker.dispatchEvent(new MessageEvent("message", { data: "" })));
      return worker;
    }
    worker = start();
    worker.terminate = () => {
      Worker.prototype.terminate.call(worker);
      worker = undefined;
    };
    return worker;
  }

  // PyScript asks the loader for Python just before it first starts the game.
  function watchLoader() {
    const { startWorker } = freecell;
    freecell.startWorker = () => (window.wantsSolver ? keptWorker(startWorker) : idleWorker());
    let interpreter = freecell.interpreter;
    Object.defineProperty(freecell, "interpreter", {
      set: (promise) => (interpreter = promise),
      get: async () => {
        python = await interpreter;
        undo ??= [];
        return python;
      },
    });
  }

  window.stopGame = () => {
    dispatchEvent(new Event("pagehide")); // The game saves, and cancels its search.
    undo.splice(0).forEach((step) => step());
    if (root().dataset.state === "loading") return;
    document.querySelector("dialog[open]")?.close();
    for (const { name } of [...root().attributes]) root().removeAttribute(name);
    for (const { name, value } of blank.attributes) root().setAttribute(name, value);
    // Python keeps a few elements of every start, and each would keep its whole tree.
    document.body.querySelectorAll("*").forEach((element) => element.remove());
    scrollTo({ top: 0, left: 0, behavior: "instant" });
  };

  // Tests stand in for the browser's features with properties of `navigator` and `document`.
  window.forgetEverything = () => {
    localStorage.clear();
    sessionStorage.clear();
    indexedDB.deleteDatabase("freecell");
    Date.now = trueNow;
    for (const owner of [navigator, navigator.storage, document]) {
      Object.getOwnPropertyNames(owner).forEach((name) => Reflect.deleteProperty(owner, name));
    }
  };

  window.startGame = (address) => {
    history.replaceState(null, "", address);
    document.body.replaceWith(blank.querySelector("body").cloneNode(true));
    // The log's answer must not reach a game that has been stopped.
    const { log } = freecell;
    const { sync } = log;
    let isRunning = true;
    log.sync = (added) => new Promise((answer) => sync(added).then((outcome) => isRunning && answer(outcome)));
    undo.push(() => ((isRunning = false), (log.sync = sync)));
    python.runPython(entry);
  };
})();
