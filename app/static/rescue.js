// A host that minifies index.html changes its inline styles and scripts. Their hashes then do not
// match the page's policy, and the browser blocks them. This file applies the blocked ones itself.
// It runs once the page is parsed, before DOMContentLoaded, and keeps to old syntax.
(function () {
  "use strict";
  if (window.freecell && !window.freecell.supported) return;

  function applyStyles() {
    var styles = document.querySelector("style[data-part]");
    if (styles.sheet) return;
    var sheet = new CSSStyleSheet();
    sheet.replaceSync(styles.textContent);
    document.adoptedStyleSheets = [sheet];
  }

  function runScripts() {
    var scripts = document.querySelectorAll("script[data-part]");
    for (var index = 0; index < scripts.length; index += 1) {
      // Each script's last statement leaves this mark.
      var hasRun = window["freecellRan" + scripts[index].getAttribute("data-part")];
      if (!hasRun) window.eval(scripts[index].textContent);
    }
  }

  try {
    applyStyles();
    runScripts();
  } catch (error) {
    console.error(error);
    document.body.textContent =
      "The game cannot start, because the server has changed its page. " +
      "The site's owner can mend this by switching off minifying for index.html.";
  }
})();
