// Chooses the language, fetches its messages and translates the page's own text. Python reads the
// same messages in app/dom/languages.py. This keeps to old syntax, so that an old browser is told
// what is wrong in its own language.
(function () {
  "use strict";
  var GIVE_UP_AFTER_MS = 10000;
  var root = document.documentElement;
  var preferences = [].map.call(navigator.languages || [], asTag).concat(asTag(navigator.language)).filter(Boolean);
  var offered = ["en"].concat(Object.keys(BUILD.languages));
  var messages = {};
  var latestRequest;
  var waitingForText = [];

  // On Linux a browser may give the system's name for a language, such as "en-US@posix",
  // "de_DE.UTF-8" or "C". Intl throws on those. This gives a tag that it accepts, or "".
  function asTag(name) {
    try {
      return Intl.getCanonicalLocales(name.replace(/[.@].*/, "").replace(/_/g, "-"))[0];
    } catch (notATag) {
      return "";
    }
  }

  function baseOf(tag) {
    return tag.toLowerCase().split("-")[0];
  }

  // The offered language with this tag, or else with its base: de-AT gives de, and pt-PT gives pt-BR.
  function match(wanted) {
    var tag = String(wanted).replace(/_/g, "-").toLowerCase();
    var related = offered.filter(function (each) {
      return baseOf(each) === baseOf(tag);
    });
    var within = related.filter(function (each) {
      return (tag + "-").indexOf(each.toLowerCase() + "-") === 0;
    });
    return within.sort().pop() || related[0];
  }

  // An empty or unknown setting leaves the choice to the browser's preferences.
  function choose(setting) {
    return [setting].concat(preferences).map(match).filter(Boolean)[0] || "en";
  }

  function storedSetting() {
    try {
      return JSON.parse(localStorage.getItem("freecell:preferences")).language || "";
    } catch (unreadable) {
      return ""; // Python reports damaged and blocked storage.
    }
  }

  function translate(english, values) {
    var found = Object.prototype.hasOwnProperty.call(messages, english) && messages[english];
    return (typeof found === "string" ? found : english).replace(/\{(\w+)\}/g, function (blank, name) {
      return values && name in values ? values[name] : blank;
    });
  }

  // A translation is only ever put in as text. Its numbered placeholders, as in "<1>Home</1>", say
  // where the element's own children go. See app/bundle/page/messages.py.
  function fill(element, text) {
    var children = {};
    [].slice.call(element.childNodes).forEach(function (child) {
      if (child.localName === "svg") return;
      if (child.getAttribute) children[child.getAttribute("data-placeholder")] = child;
      element.removeChild(child);
    });
    var pieces = text.split(/<(\d+)>(.*?)<\/\1>/);
    for (var at = 0; at < pieces.length; at += 3) {
      element.appendChild(document.createTextNode(pieces[at]));
      var child = children[pieces[at + 1]];
      if (child) element.appendChild(child).textContent = pieces[at + 2];
    }
  }

  function forEachWith(attribute, change) {
    [].forEach.call(document.querySelectorAll("[" + attribute + "]"), function (element) {
      change(element, translate(element.getAttribute(attribute)));
    });
  }

  function translatePage() {
    forEachWith("data-message", fill);
    ["aria-label", "title", "data-label", "content"].forEach(function (name) {
      forEachWith("data-message-" + name, function (element, text) {
        element.setAttribute(name, text);
      });
    });
    var files = BUILD.languages[language.tag];
    document.querySelector("link[rel=manifest]").href = files ? files.manifest : BUILD.manifest;
  }

  function use(tag, text) {
    messages = text ? JSON.parse(text).messages : {};
    root.lang = language.tag = tag;
    language.text = text;
    // A browser that is set to de-AT gets Austrian dates with its German.
    language.locale =
      preferences.filter(function (each) {
        return baseOf(each) === baseOf(tag);
      })[0] || tag;
  }

  // Calls `done` with whether the language is now in use, unless another is asked for meanwhile.
  function load(tag, done) {
    var request = (latestRequest = new XMLHttpRequest());
    if (tag === "en") {
      use(tag, "");
      return done(true);
    }
    request.open("GET", BUILD.languages[tag].messages);
    request.timeout = GIVE_UP_AFTER_MS;
    request.onloadend = function () {
      if (request !== latestRequest) return;
      var isLoaded = request.status === 200;
      try {
        if (isLoaded) use(tag, request.responseText);
      } catch (damaged) {
        isLoaded = false;
      }
      done(isLoaded);
    };
    request.send();
  }

  var language = (freecell.language = {
    offered: offered,
    tag: "en",
    locale: "en",
    // The browser's own, whatever language the game is in.
    browserLocale: preferences[0] || "en-GB",
    // The JSON of the translations, or "" for English.
    text: "",
    // The language that the address asks for, or "".
    linked: match((/&lang=([^&]*)/.exec(freecell.linkedFields().join("&")) || [])[1] || "") || "",
    hasLinkFailed: false,
    translate: translate,

    // Calls `action` once the page is parsed and shows its text.
    whenShown: function (action) {
      if (waitingForText) waitingForText.push(action);
      else action();
    },

    // Follows the setting. If that changes the language, or fails to, `done` is later told which.
    change: function (setting, done) {
      var tag = choose(setting);
      latestRequest = null;
      if (tag === language.tag) return;
      load(tag, function (isLoaded) {
        if (isLoaded) translatePage();
        dispatchEvent(new Event("freecell-language"));
        Promise.resolve(isLoaded).then(done);
      });
    },
  });

  // The styles hide the page's text until both the page and its messages have come.
  var stillToCome = 2;
  function arrived() {
    stillToCome -= 1;
    if (stillToCome) return;
    root.lang = language.tag;
    if (language.text) translatePage();
    root.removeAttribute("data-translating");
    var actions = waitingForText;
    waitingForText = null;
    actions.forEach(function (action) {
      action();
    });
  }

  root.lang = choose(language.linked || storedSetting());
  if (root.lang !== "en") root.setAttribute("data-translating", "");
  load(root.lang, function (isLoaded) {
    var own = choose(storedSetting());
    if (isLoaded || own === root.lang) return arrived();
    // A link's language that cannot be loaded must not take the place of the player's own.
    language.linked = "";
    language.hasLinkFailed = true;
    load(own, arrived);
  });
  document.addEventListener("DOMContentLoaded", arrived);
})();
