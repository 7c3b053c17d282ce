// Shows the cards while Python loads, from a line of text that the build or the last visit wrote.
// Python takes over in app/dom/drawing/table.py, and places each card on the same pixel.
(function () {
  "use strict";
  const root = document.documentElement;
  const table = document.getElementById("table");
  const loading = () => root.dataset.state === "loading";
  const find = (name, value) => table.querySelector(`[data-${name}="${value}"]`);

  function stored(key) {
    try {
      const found = JSON.parse(localStorage.getItem("freecell:" + key));
      return found.version <= 2 ? found : null;
    } catch (unreadable) {
      return null; // Python reports damaged and blocked storage.
    }
  }

  function applySettings() {
    const settings = { ...stored("settings"), ...stored("preferences") };
    for (const name of ["theme", "four_colours", "left_handed", "timer", "large_print", "felt"]) {
      if (name in settings) root.setAttribute("data-" + name.replace("_", "-"), settings[name]);
    }
  }

  // A deal's save of that id, or else its last played, as app/play/storage/games.py chooses.
  function saveOf(query, id) {
    let keys = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(`freecell:save:${query}:`));
    } catch (blocked) {}
    const saves = keys.map((key) => stored(key.slice("freecell:".length))).filter(Boolean);
    saves.sort((one, other) => other.played_at - one.played_at);
    const save = saves.find((one) => one.id === id) || saves[0];
    if (save) {
      const isAllHome = /^\d\|,*\|,*\|/.test(save.picture);
      return { cards: save.picture, title: save.title, inProgress: save.result && !isAllHome };
    }
    const { preview } = stored("game:" + query) || {};
    return preview && { ...preview, inProgress: preview.in_progress };
  }

  function gameToShow() {
    if (location.hash.startsWith("#replay=")) return Promise.resolve(null);
    const today = new Date(Date.now()).toISOString().slice(0, 10);
    const last = stored("last") || stored("current") || {};
    const resumed = saveOf(last.query, last.id);
    const isResuming = resumed && resumed.inProgress;
    // A link writes an empty last column as 0, and a save's key as two dashes.
    const linked = location.search.slice(1).replace(/\.0$/, ".--");
    const query = linked || (isResuming ? last.query : "daily=" + today);
    const save = isResuming && query === last.query ? resumed : saveOf(query);
    if (save) return Promise.resolve(save);
    const day = (/^daily=(\d{4}-\d\d-\d\d)$/.exec(query) || [])[1];
    if (!day || day > today) return Promise.resolve(null);
    return window.freecell.dailyCards(day).then((cards) => cards && { cards, title: "Daily" });
  }

  // The text is "cell count|columns|cells|foundations", with commas between the piles.
  function paint(text) {
    const [cellCount, ...groups] = text.split("|");
    const slotNames = ["12345678", "abcd", ["hC", "hD", "hH", "hS"]];
    root.dataset.cells = cellCount;
    const frame = table.getBoundingClientRect();
    const widestStep = document.getElementById("ruler").getBoundingClientRect().height;
    groups.forEach((group, kind) => group.split(",").forEach((pile, index) => {
      const cards = pile.match(/../g) || [];
      const slot = find("slot", slotNames[kind][index]).getBoundingClientRect();
      const spare = frame.bottom - slot.bottom;
      const step = Math.min(widestStep, spare / Math.max(1, cards.length - 1));
      cards.forEach((name, depth) => {
        const y = slot.top - frame.top + (kind ? 0 : depth * step);
        const card = find("card", name);
        const style = card.style;
        style.transform = `translate(${Math.round(slot.left - frame.left)}px,${Math.round(y)}px)`;
        style.zIndex = depth + 1;
        style.setProperty("--step", Math.floor(step) + "px");
        card.toggleAttribute("data-covered", !kind && depth < cards.length - 1);
      });
    }));
    root.dataset.painted = "";
  }

  function show(preview) {
    if (!preview || !loading()) return;
    paint(preview.cards);
    document.getElementById("title").textContent = preview.title;
    addEventListener("resize", () => loading() && paint(preview.cards));
  }

  applySettings();
  const isFirstVisit = !stored("last") && !stored("current");
  document.getElementById("loading-help").hidden = !isFirstVisit;
  // A position that cannot be drawn leaves the empty table, until Python deals.
  new Promise((resolve) => resolve(gameToShow())).then(show).catch(() => {});
})();
