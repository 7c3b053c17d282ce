// Lists what is cut, off the screen or overlapping within one part of the page.
(scope) => {
  const root = document.querySelector(scope);
  const SLACK = 1;
  const CONTROLS = "button:not(.pile), input:not([type=range]), select, textarea, summary";
  const faults = new Set();
  const name = (element) =>
    element.dataset.card || element.dataset.slot || element.id ||
    `${element.localName} "${(element.textContent || element.ariaLabel || "").trim().slice(0, 30)}"`;

  function* lineage(element) {
    for (; element && element !== root.parentElement; element = element.parentElement) yield element;
  }
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    [...lineage(element)].map((each) => getComputedStyle(each))
      .every(({ clipPath, opacity }) => clipPath !== "inset(50%)" && opacity !== "0");
  const fitsAcross = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
  const fitsDown = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const boxed = (selector) => [...root.querySelectorAll(selector)].filter(isShown)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));

  // Each line of text, less the empty room above and below its letters.
  function lines() {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || element.closest("select, textarea") || !isShown(element)) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      for (const { x, y, width, height } of range.getClientRects()) {
        if (width) found.push({ element, box: new DOMRect(x, y + height * 0.15, width, height * 0.7) });
      }
    }
    return found;
  }

  // Returns the box that scrolls the item into view, if there is one.
  function checkFit({ element, box }) {
    let scroller = scope === "#help" && root;
    for (const holder of lineage(element)) {
      const { overflowY, display } = getComputedStyle(holder);
      const frame = holder.getBoundingClientRect();
      if (/auto|scroll/.test(overflowY) && holder !== element) scroller ||= holder;
      const confines = holder.matches("button, li, #bar, #heading, #activity") ||
        (overflowY !== "visible" && display !== "inline");
      const mayScroll = scroller && holder.contains(scroller);
      if (confines && !(fitsAcross(box, frame) && (mayScroll || fitsDown(box, frame)))) {
        faults.add(`${name(element)} does not fit in ${name(holder)}`);
      }
    }
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    if (!fitsAcross(box, screen) || !(scroller || fitsDown(box, screen))) {
      faults.add(`${name(element)} is off the screen`);
    }
    return scroller;
  }

  function checkSelect({ element, box }) {
    const natural = element.cloneNode(true);
    natural.style.cssText = "position: absolute; width: auto; min-width: 0; max-width: none";
    element.after(natural);
    if (natural.offsetWidth > box.width + SLACK) faults.add(`the options of ${element.name} are cut`);
    natural.remove();
  }

  const controls = boxed(CONTROLS);
  const items = [...lines(), ...controls];
  for (const item of items) item.scroller = checkFit(item);
  controls.filter(({ element }) => element.localName === "select").forEach(checkSelect);
  for (const { element, box } of controls) {
    const least = element.closest(".toolbar") ? 44 : 24;
    if (Math.min(box.width, box.height) < least - SLACK) faults.add(`${name(element)} is too small to tap`);
  }
  items.forEach((one, place) => items.slice(place + 1).forEach((other) => {
    if (one.scroller !== other.scroller || !overlaps(one.box, other.box)) return;
    if (one.element.contains(other.element) || other.element.contains(one.element)) return;
    faults.add(`${name(one.element)} overlaps ${name(other.element)}`);
  }));

  const table = root.querySelector("#table");
  const pieces = table ? boxed("#table :is(.card, [data-slot])") : [];
  // What is scrolled out of its box covers nothing.
  const frame = [...boxed("#bar, #heading, #tools, #activity"), ...items.filter(({ scroller }) => !scroller)]
    .filter(({ element }) => !element.closest("#table, #ending"));
  for (const { element, box } of pieces) {
    const room = table.getBoundingClientRect();
    if (!fitsAcross(box, room) || !fitsDown(box, room)) faults.add(`${name(element)} is off the table`);
    const cover = frame.find((part) => overlaps(part.box, box));
    if (cover) faults.add(`${name(cover.element)} covers ${name(element)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
