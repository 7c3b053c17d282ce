// Dates, numbers and lists as the browser's Intl writes them in the chosen language.
(() => {
  "use strict";
  // By the names in app/play/base/language.py.
  const DATE_STYLES = {
    long: { day: "numeric", month: "long", year: "numeric" },
    short: { day: "numeric", month: "short", year: "numeric" },
    "month-and-year": { month: "long", year: "numeric" },
    month: { month: "long" },
    weekday: { weekday: "short" },
  };
  const LIST_TYPES = { and: "conjunction", or: "disjunction", commas: "conjunction" };
  // Dailies are named by the Gregorian date in UTC, and the cards and the clock have Latin digits.
  const EVERYWHERE = { calendar: "gregory", timeZone: "UTC", numberingSystem: "latn" };
  const made = new Map();

  // Making a formatter takes far longer than using one.
  function formatter(kind, options) {
    const { locale } = freecell.language;
    const key = JSON.stringify([kind, locale, options]);
    if (!made.has(key)) made.set(key, new Intl[kind](locale, { ...EVERYWHERE, ...options }));
    return made.get(key);
  }

  freecell.formats = {
    number: (number) => formatter("NumberFormat").format(number),

    amount: (number, unit) =>
      formatter("NumberFormat", { style: "unit", unit, unitDisplay: "long" }).format(number),

    date: (isoDate, style) => formatter("DateTimeFormat", DATE_STYLES[style]).format(new Date(isoDate)),

    // By the player's own clock, which may have been changed since the last time.
    time(instant) {
      const { locale } = freecell.language;
      return new Date(instant).toLocaleTimeString(locale, { timeStyle: "short", numberingSystem: "latn" });
    },

    listSeparators(count, style) {
      // With commas alone, the list is taken as the start of a longer one.
      const items = Array(style === "commas" ? count + 1 : count).fill("x");
      const parts = formatter("ListFormat", { type: LIST_TYPES[style] }).formatToParts(items);
      return parts.filter(({ type }) => type === "literal").map(({ value }) => value).slice(0, count - 1);
    },

    // It goes by the player's country, whatever the game's language. 0 is Monday, which is also the
    // answer in a browser that does not say.
    firstWeekday() {
      const locale = new Intl.Locale(freecell.language.browserLocale);
      return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
    },

    ownName(tag) {
      const name = new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag);
      return name[0].toLocaleUpperCase(tag) + name.slice(1);
    },
  };
})();
