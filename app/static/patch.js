// Changes an element's content as little as it can, so that focus, typing and drags survive a
// redraw. In Python, each of these many calls into the browser would be slow.
(() => {
  "use strict";

  function patchChildren(shown, wanted) {
    const old = [...shown.childNodes];
    const fresh = [...wanted.childNodes];
    // Matching from the end too leaves the rest alone when something is put in or taken out.
    while (old.length !== fresh.length && old.at(-1)?.isEqualNode(fresh.at(-1))) {
      old.pop();
      fresh.pop();
    }
    const following = shown.childNodes.item(old.length);
    old.forEach((node, at) => (at < fresh.length ? patch(node, fresh[at]) : node.remove()));
    for (const node of fresh.slice(old.length)) shown.insertBefore(node, following);
  }

  function patch(shown, wanted) {
    if (shown.isEqualNode(wanted)) return;
    const kind = shown.nodeName;
    // Chromium keeps a select at its old width when the words of its options change.
    const isReworded = kind === "SELECT" && shown.textContent !== wanted.textContent;
    if (!(shown instanceof Element) || kind !== wanted.nodeName || (isReworded && shown !== document.activeElement)) {
      return shown.replaceWith(wanted);
    }
    const changed = patchAttributes(shown, wanted);
    if (kind === "TEXTAREA") {
      // Changing the text inside it, even to what was typed, would move the caret.
      if (shown.value === wanted.value) return;
      if (shown.defaultValue !== wanted.defaultValue) changed.push("value");
    }
    // Once a person has used a control, its attributes no longer set what it shows.
    for (const name of ["value", "checked", "selected"]) {
      if (changed.includes(name) && ["INPUT", "TEXTAREA", "OPTION"].includes(kind)) shown[name] = wanted[name];
    }
    patchChildren(shown, wanted); // This takes the children out of `wanted`, so it comes last.
  }

  function patchAttributes(shown, wanted) {
    const names = new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()]);
    const changed = [...names].filter((name) => shown.getAttribute(name) !== wanted.getAttribute(name));
    for (const name of changed) {
      if (wanted.hasAttribute(name)) shown.setAttribute(name, wanted.getAttribute(name));
      else shown.removeAttribute(name);
    }
    return changed;
  }

  // A list marked `data-place` scrolls to its current row and that row's neighbours whenever the
  // mark or its size changes. In between, the player may scroll it.
  const places = new WeakMap();
  const sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => followPlace(target)));
  function followPlace(list) {
    const { offsetTop = 0, offsetHeight = 0 } = list.querySelector("[aria-current]")?.closest("li") ?? {};
    const margin = Math.min(offsetHeight, (list.clientHeight - offsetHeight) / 2);
    const lowest = offsetTop + offsetHeight + margin - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop - margin);
  }

  freecell.setMarkup = (element, html, afresh) => {
    if (afresh || !html || !element.firstChild) element.innerHTML = html;
    else patchChildren(element, Object.assign(document.createElement("template"), { innerHTML: html }).content);
    const list = element.querySelector("[data-place]");
    if (!list || places.get(list) === list.dataset.place) return;
    places.set(list, list.dataset.place);
    sizes.disconnect();
    sizes.observe(list); // It reports once at the next frame, whatever the size.
  };
})();
