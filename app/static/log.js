// Holds the log of games, which IndexedDB stores as pages of text with one entry to a line.
// It is read while Python starts. What the lines mean is for app/play/storage/log.py.
freecell.log = (() => {
  "use strict";
  const VERSION = 3;
  const PATIENCE_MS = 5000;
  const FAULTS = { QuotaExceededError: "full", VersionError: "newer" };
  let pages = {};
  let factory;
  try {
    factory = indexedDB; // The loader is about to hide it from PyScript.
  } catch (blocked) {}

  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  function union(...texts) {
    const found = texts.filter(Boolean);
    if (found.length === 1) return found[0];
    return [...new Set(found.flatMap((text) => text.split("\n")))].join("\n");
  }

  // Each page becomes the union of what is stored, what is held here and what is added, so a page
  // that the browser has cleared is put back. A page only ever grows, and its key holds its
  // length, so one that has not changed need not be read.
  async function merge(store, added) {
    const stored = new Map(await answerTo(store.getAllKeys()));
    const wasCleared = Object.keys(pages).some((name) => !(stored.get(name) >= pages[name].length));
    const names = new Set([...stored.keys(), ...Object.keys(pages), ...Object.keys(added)]);
    const merged = [...names].map(async (name) => {
      const length = stored.get(name);
      const isKnown = !length || length === pages[name]?.length;
      const text = union(isKnown ? "" : await answerTo(store.get([name, length])), pages[name], added[name]);
      if (text.length !== length) {
        if (length) store.delete([name, length]);
        store.put(text, [name, text.length]);
      }
      return [name, text];
    });
    return { merged: Object.fromEntries(await Promise.all(merged)), wasCleared };
  }

  // A connection that stayed open would hold up a newer version, and die if the data is cleared.
  async function exchange(added) {
    const opening = factory.open("freecell", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pages");
    const database = await answerTo(opening);
    try {
      const transaction = database.transaction("pages", "readwrite", { durability: "strict" });
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const merging = merge(transaction.objectStore("pages"), added).catch((error) => {
        transaction.error ?? transaction.abort();
        throw error;
      });
      const [{ merged, wasCleared }] = await Promise.all([merging, committed]);
      pages = merged;
      return { fault: "", wasCleared };
    } finally {
      database.close();
    }
  }

  // Time is counted in ticks, so that a busy page or a sleeping phone is not taken for a hang.
  async function tooLong(added, isOver) {
    const size = Object.values(added).reduce((sum, text) => sum + text.length, 0);
    for (let waited = 0; waited < PATIENCE_MS + size / 1000 && !isOver(); waited += 250) {
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
    throw new Error("IndexedDB does not answer.");
  }

  function sync(added = {}) {
    let isOver = false;
    return Promise.race([exchange(added), tooLong(added, () => isOver)])
      .catch((error) => ({ fault: FAULTS[error?.name] ?? "blocked", wasCleared: false }))
      .finally(() => (isOver = true));
  }

  function linesWith(prefix, wanted) {
    const lines = [];
    for (const [name, text] of Object.entries(pages)) {
      for (let at = 0; name.startsWith(prefix) && (at = text.indexOf(wanted, at)) >= 0; ) {
        const end = text.indexOf("\n", at) + 1 || text.length + 1;
        lines.push(text.slice(text.lastIndexOf("\n", at) + 1, end - 1));
        at = end;
      }
    }
    return lines.join("\n");
  }

  return {
    firstRead: sync(),
    sync,
    linesWith,
    page: (name) => pages[name] ?? "",
    sizes: () => JSON.stringify(Object.entries(pages).map(([name, text]) => [name, text.length])),
  };
})();
