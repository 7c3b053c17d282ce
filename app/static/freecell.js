// Defines window.freecell, through which the page's scripts and Python talk to each other.
// It keeps to old syntax, so that an old browser can still be told what is wrong.
(function () {
  "use strict";

  function absolute(address) {
    var link = document.createElement("a");
    link.href = address;
    return link.href;
  }

  // The address's fields, as "name=value", without what mail and chat programs do to a link.
  // Python has the last word, in app/play/deals/links.py.
  function linkedFields() {
    var query = location.search.replace(/%(?:25)?([0-7][0-9a-f])/gi, function (escape, code) {
      return String.fromCharCode(parseInt(code, 16));
    });
    return query.split(/[?&;]/).map(function (field) {
      return field.replace(/(?:%[0-9a-f]{2}|[^\w-])+$/i, "");
    });
  }

  var years = {};
  var freecell = (window.freecell = {
    linkedFields: linkedFields,
    assets: { faces: absolute(BUILD.faces) },
    oldBrowserMessage: function () {
      var _ = freecell.language.translate;
      return _("This browser cannot run the game. It needs WebAssembly, switched on, in Safari 16.4, Chrome 112, Firefox 114 or later. Update the browser, or leave its lockdown mode, and try again.");
    },
    supported:
      typeof WebAssembly === "object" &&
      typeof DecompressionStream === "function" && // Not used, but as new as the oldest Safari.
      typeof [].findLast === "function",

    // Set when a download has failed because a newer build has replaced this one.
    isOutdated: false,

    // Python starts only once this has settled, and the cards are drawn.
    firstPaintData: null,

    dailyCards: function (date) {
      var address = BUILD.dailyCards[String(date).slice(0, 4)];
      if (!address) return Promise.resolve(null);
      years[address] = years[address] || fetch(address).then(function (response) {
        return response.json();
      });
      freecell.firstPaintData = years[address]
        .then(function (days) {
          return days[date] || null;
        })
        .catch(function () {
          return null; // Python will deal the cards instead.
        });
      return freecell.firstPaintData;
    },

    showFailure: function (message) {
      document.getElementById("loading").hidden = Boolean(message);
      document.getElementById("failure").hidden = !message;
      document.getElementById("failure-text").textContent = message;
    },

    retry: function () {
      location.reload();
    },
  });

  document.documentElement.setAttribute("data-scripted", "");
  document.addEventListener("DOMContentLoaded", function () {
    document.getElementById("failure-retry").addEventListener("click", function () {
      freecell.retry();
    });
    freecell.language.whenShown(function () {
      if (!freecell.supported) freecell.showFailure(freecell.oldBrowserMessage());
    });
  });
})();
