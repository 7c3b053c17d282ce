// The page's side of offline play: registers the service worker, and reports what it has stored.
(() => {
  "use strict";
  const root = document.documentElement;
  const script = new URL("service-worker.js", location.href);

  // Undefined on plain HTTP, and forbidden where storage is blocked. The game then plays online.
  function serviceWorkers() {
    try {
      return navigator.serviceWorker;
    } catch {
      return undefined;
    }
  }

  freecell.isStored = () => Boolean(serviceWorkers()?.controller);

  // Failing here is ordinary: it is what happens offline.
  freecell.lookForUpdate = () =>
    serviceWorkers()
      ?.getRegistration()
      .then((registration) => registration?.update())
      .catch(() => {});

  freecell.prepareOffline = () => {
    const workers = serviceWorkers();
    if (!workers) return;
    let announcedBuild = BUILD.id;
    let firstVisit = false;

    workers.addEventListener("message", ({ data: { storedBuild } }) => {
      if (!storedBuild) return;
      root.dataset.offline = "ready";
      if (firstVisit) dispatchEvent(new Event("freecell-offline-ready"));
      if (storedBuild !== announcedBuild) dispatchEvent(new Event("freecell-update-ready"));
      firstVisit = false;
      announcedBuild = storedBuild;
    });
    const ask = (worker) => worker?.postMessage({ pageBuild: BUILD.id, language: freecell.language.tag });
    addEventListener("freecell-language", () => ask(workers.controller));
    workers.addEventListener("controllerchange", () => ask(workers.controller));

    async function register() {
      const registration = await workers.register(script);
      if (!registration?.active) {
        firstVisit ||= Boolean(registration);
        return;
      }
      ask(registration.active);
      await registration.update();
    }
    const refresh = () => register().catch(() => {});
    refresh();
    // An installed game may stay open for weeks, and the first attempt may have been cut off.
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
  };
})();
