// Shows the cards while Python loads, from a line of text that the build or the last visit wrote.
// Python takes over in app/dom/drawing/table.py, and places each card on the same pixel.
(function () {
  "use strict";
  const _ = freecell.language.translate;
  const DAY_MS = 86400000;
  const root = document.documentElement;
  const table = document.getElementById("table");
  const loading = () => root.dataset.state === "loading";
  const today = () => new Date(Date.now()).toISOString().slice(0, 10);
  const find = (name, value) => table.querySelector(`[data-${name}="${value}"]`);

  function stored(key) {
    try {
      const found = JSON.parse(localStorage.getItem("freecell:" + key));
      return found.version <= 3 ? found : null;
    } catch (unreadable) {
      return null; // Python reports damaged and blocked storage.
    }
  }

  function applySettings() {
    const settings = stored("preferences") || {};
    for (const name of ["theme", "four_colours", "left_handed", "timer", "large_print", "felt", "deck"]) {
      if (name in settings) root.setAttribute("data-" + name.replace("_", "-"), settings[name]);
    }
  }

  // If Chromium forces a dark mode while the system is light, it darkens the cards although the
  // styles forbid it. Its dark page colour then shows even where only light is allowed.
  // No event says that the mode has been switched, but a transition of that colour does.
  function noticeDarkenedCards() {
    const probe = root.appendChild(document.createElement("i"));
    probe.style.cssText = "position: fixed; color-scheme: only light; color: Canvas; transition: color 1ms !important";
    const look = () => root.toggleAttribute("data-darkened", getComputedStyle(probe).color === "rgb(18, 18, 18)");
    probe.addEventListener("transitionend", look);
    look();
  }

  // The last played first.
  function savesInPlay() {
    let keys = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith("freecell:in-play:"));
    } catch (blocked) {}
    return keys.map((key) => stored(key.slice("freecell:".length)))
      .filter((save) => save && save.entry)
      .sort((one, other) => other.entry.at - one.entry.at);
  }

  // Then Python chooses the deal, in app/play/start.py.
  function isInASeries() {
    const entries = savesInPlay().map(({ entry }) => entry);
    const last = entries.find(({ mode, at }) => mode !== "daily" && at > entries[0].at - DAY_MS);
    return Boolean(last) && (last.mode === "microsoft" || last.query.startsWith("pack="));
  }

  // A deal's game of that id, or else its last played, as own_game/opening.py chooses.
  function saveOf(query, game) {
    const saves = savesInPlay().filter((save) => save.picture && save.entry.query === query);
    const save = saves.find(({ entry }) => entry.game === game) || saves[0];
    return save && { cards: save.picture, query, inProgress: save.entry.cards_home !== 52 && !save.entry.given_up };
  }

  function gameToShow() {
    if (/(#|%23)(replay|analysis)/.test(location.href)) return Promise.resolve(null);
    const last = stored("owner") || {};
    const resumed = saveOf(last.query, last.game);
    const isResuming = resumed && resumed.inProgress;
    // Other sites add fields of their own, such as "fbclid".
    const fields = freecell.linkedFields().filter((field) => BUILD.addressFields.includes(field.split("=")[0]));
    // A link writes an empty last column as 0, and a save's key as two dashes.
    const linked = fields.join("&").replace(/\.0$/, ".--");
    if (!linked && !isResuming && isInASeries()) return Promise.resolve(null);
    const query = linked || (isResuming ? last.query : "daily=" + today());
    const save = isResuming && query === last.query ? resumed : saveOf(query);
    if (save) return Promise.resolve(save);
    const day = (/^daily=(\d{4}-\d\d-\d\d)$/.exec(query) || [])[1];
    if (!day || day > today()) return Promise.resolve(null);
    return window.freecell.dailyCards(day).then((cards) => cards && { cards, query });
  }

  function fits(card, base, query) {
    const ranks = "A23456789TJQK";
    const suitFits = query.includes("=bakers") ? card[1] === base[1] : "DH".includes(card[1]) !== "DH".includes(base[1]);
    return suitFits && ranks.indexOf(card[0]) + 1 === ranks.indexOf(base[0]);
  }

  // The text is "cell count|columns|cells|foundations", with commas between the piles.
  function paint({ cards: text, query }) {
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
      let buried = kind ? 0 : cards.length - 1;
      while (buried > 0 && fits(cards[buried], cards[buried - 1], query)) buried--;
      cards.forEach((name, depth) => {
        const y = slot.top - frame.top + (kind ? 0 : depth * step);
        const card = find("card", name);
        const style = card.style;
        style.transform = `translate(${Math.round(slot.left - frame.left)}px,${Math.round(y)}px)`;
        style.zIndex = depth + 1;
        style.setProperty("--step", Math.floor(step) + "px");
        card.toggleAttribute("data-covered", !kind && depth < cards.length - 1);
        card.toggleAttribute("data-buried", depth < buried);
      });
    }));
    root.dataset.painted = "";
  }

  // English has formats of its own, in app/play/base/language.py.
  function shortDate(day) {
    if (freecell.language.text) return freecell.formats.date(day, "short");
    return new Date(day).toUTCString().slice(5, 16).replace(/^0/, "");
  }

  // As app/play/deals/kinds.py names the deal. Python soon names any other kind.
  function titleOf(query) {
    const [kind, value] = query.split(/[=&]/);
    if (query.includes("=bakers")) return "FreeCell";
    if (query === "daily=" + today()) return _("Today’s daily");
    if (kind === "daily") return _("Daily, {date}", { date: shortDate(value) });
    if (kind === "ms") return _("Microsoft deal {number}", { number: value });
    if (kind !== "deal") return "FreeCell";
    const number = freecell.language.text ? freecell.formats.number(value) : value.replace(/\B(?=(...)+$)/g, ",");
    return _("Deal {number}", { number });
  }

  function nameTheCards() {
    const ranks = { A: _("Ace"), T: "10", J: _("Jack"), Q: _("Queen"), K: _("King") };
    const suits = { C: _("clubs"), D: _("diamonds"), H: _("hearts"), S: _("spades") };
    for (const card of table.querySelectorAll("[data-card]")) {
      const [rank, suit] = card.dataset.card;
      card.setAttribute("aria-label", _("{rank} of {suit}", { rank: ranks[rank] ?? rank, suit: suits[suit] }));
    }
  }

  function show(preview) {
    if (!preview || !loading()) return;
    paint(preview);
    freecell.language.whenShown(() => {
      document.getElementById("title").textContent = titleOf(preview.query);
      paint(preview); // Other words may have moved the table.
    });
    addEventListener("resize", () => loading() && paint(preview));
  }

  applySettings();
  noticeDarkenedCards();
  freecell.language.whenShown(() => freecell.language.text && nameTheCards());
  const isFirstVisit = !stored("owner");
  document.getElementById("loading-help").hidden = !isFirstVisit;
  // A position that cannot be drawn leaves the empty table, until Python deals.
  new Promise((resolve) => resolve(gameToShow())).then(show).catch(() => {});
})();
