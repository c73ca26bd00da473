// The browser's half of FocusKeeper. ipyevents listens for keys from "mouseenter" to
// "mouseleave" on its source. The mouse never enters this element, so we say when those happen.

const OWN_FOCUS = "input, select, textarea, a, .widget-slider";
const CONTROL_KEYS = /^(Arrow.*|Page.*|Home|End|Enter| )$/; // a button, menu or slider needs these
const LABELLED = { speed: "select", timeline: "[role=slider]" };
const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];
const PATIENCE_MS = 2500;

// While an input method has a key, only its place says which it is.
function nameOf({ key, code }) {
  if (key !== "Process" && key !== "Unidentified") return key;
  return code === "Space" ? " " : code.replace(/^(Control|Meta|Alt|Shift).*|^Numpad/, "$1");
}

// Where a browser cannot say, an open menu keeps its keys from the page.
const isOpen = (menu) => CSS.supports("selector(:open)") && menu.matches(":open");

function isInView(cell) {
  const page = cell.closest(".jp-WindowedPanel-outer, .jp-Notebook").getBoundingClientRect();
  const { top, bottom } = cell.getBoundingClientRect();
  return bottom > page.top && top < page.bottom;
}

// Whether the learner ran this cell by itself, and is still there. Shift+Enter selects the next
// cell, and Run All the last one.
function isAwaited(cell) {
  const selected = cell.closest(".jp-Notebook")?.querySelector(".jp-Cell.jp-mod-active");
  if (!selected) return false;
  const cellsOn = selected.dataset.windowedListIndex - cell.dataset.windowedListIndex;
  return (cellsOn === 0 || cellsOn === 1) && (isInView(cell) || isInView(selected));
}

// As an output grows, JupyterLab holds the selected cell still, so a new board goes off the top.
function reveal(box) {
  const cell = box?.closest(".jp-Cell");
  if (cell && isAwaited(cell)) box.scrollIntoView({ block: "nearest" });
}

function render({ model, el }) {
  const view = new AbortController();
  const always = { capture: true, signal: view.signal };
  const style = el.appendChild(document.createElement("style"));
  let hold = null;
  let timer;
  let pointing = false; // whether the mouse has gone down on a menu or a slider

  el.classList.add("snakekit-keeper");
  el.style.cssText = "position: absolute; height: 0; margin: 0; outline: none";
  el.tabIndex = 0;
  el.role = "application";
  el.ariaLabel = model.get("labels").board;
  el.dataset.lmSuppressShortcuts = "true";

  function take() {
    if (hold) return;
    hold = new AbortController();
    el.focus({ preventScroll: true });
    // ipyevents can lose track of its listener on the document, and then no cell can be typed
    // in. Tie that listener to this hold, so that it ends with it whatever happens.
    const options = { capture: true, signal: hold.signal };
    el.classList.add("snakekit-deaf"); // unless ipyevents is there to listen
    document.addEventListener = (type, listener) => {
      el.classList.remove("snakekit-deaf");
      EventTarget.prototype.addEventListener.call(document, type, listener, options);
    };
    el.dispatchEvent(new MouseEvent("mouseenter"));
    delete document.addEventListener;
    el.classList.add("snakekit-held");
  }

  function release() {
    if (!hold) return;
    hold.abort();
    hold = null;
    el.classList.remove("snakekit-held");
    el.dispatchEvent(new MouseEvent("mouseleave"));
    model.send({ event: "release" });
  }

  function click() {
    take();
    el.parentElement?.querySelector("canvas")?.scrollIntoView({ block: "nearest" });
    expectPython("snakekit-unanswered", () => model.send({ event: "overdue" }));
    model.send({ event: "click" });
  }

  // Holds the keyboard again after a control was used, but starts no game.
  function takeBack() {
    pointing = false;
    take();
    model.send({ event: "take" });
  }

  // Python cannot say that it is busy or out of reach, so a style sheet says it.
  function expectPython(className, onOverdue) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      el.classList.add(className);
      onOverdue?.();
    }, PATIENCE_MS);
  }

  function onMouse(event) {
    const inside = el.parentElement?.contains(event.target);
    if (!inside || event.target.closest(OWN_FOCUS)) {
      if (event.type === "mousedown") {
        pointing = inside;
        release();
      }
      return;
    }
    if (event.button !== 0) return;
    const button = event.target.closest("button");
    if (event.type === "mousedown") {
      event.preventDefault(); // or the focus would move, and the game would pause
      event.stopPropagation();
      if (!button) click();
    } else if (button) {
      const byKey = event.detail === 0;
      if (!(byKey && button.matches(".snakekit-keeps-focus"))) takeBack();
    }
  }

  function onControlUsed(event) {
    const menuIsOpen = event.type === "mouseup" && document.activeElement.matches("select");
    if (pointing && !menuIsOpen) setTimeout(takeBack);
  }

  function onKey(event) {
    const key = nameOf(event);
    // A menu that is closed with no new choice tells nobody, and keeps the focus.
    if (pointing && document.activeElement.matches("select") && !isOpen(document.activeElement))
      takeBack();
    const onControl = document.activeElement !== el;
    if (onControl) release();
    if (!el.parentElement?.contains(document.activeElement)) return;
    if (MODIFIERS.includes(key)) return; // a slip of the finger must not end the hold
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(key);
    pointing = false;
    if (key === "Tab") {
      release();
      if (!onControl) el.focus({ preventScroll: true }); // so that Tab moves on from here
      return;
    }
    if (shortcut || key === "Escape" || (key === "Enter" && event.shiftKey)) {
      release();
      el.closest(".jp-Cell")?.focus({ preventScroll: true });
    } else if (onControl) {
      event.target.dataset.lmSuppressShortcuts = "true"; // or an arrow would go to the next cell
      if (CONTROL_KEYS.test(key) || document.activeElement.matches("input, textarea")) return;
      event.preventDefault();
      takeBack(); // or the notebook would take this key for a command, such as "delete the cell"
    } else if (hold) event.preventDefault();
    else if (key === "Enter" || key === " ") {
      event.preventDefault();
      event.stopPropagation();
      click();
    }
  }

  function goLive() {
    if (el.parentElement?.querySelector(".jupyter-widgets-error-widget")) return;
    el.classList.add("snakekit-live");
    style.textContent = model.get("style_when_live");
    // A canvas that has the focus keeps every key, Tab included.
    el.parentElement?.querySelectorAll("canvas").forEach((canvas) => (canvas.tabIndex = -1));
    for (const [name, selector] of Object.entries(LABELLED)) {
      const control = el.parentElement?.querySelector(`.snakekit-controls ${selector}`);
      control?.setAttribute("aria-label", model.get("labels")[name]);
    }
  }

  function onStyle() {
    if (el.classList.contains("snakekit-live")) goLive();
  }

  function onMessage(message) {
    if (message.event === "release") return release();
    el.classList.remove("snakekit-silent", "snakekit-unanswered");
    if (!el.classList.contains("snakekit-live")) goLive();
    expectPython("snakekit-silent");
    if (message.event === "reveal") reveal(el.parentElement);
    if (message.event === "ping") model.send({ event: "pong", time: message.time });
  }

  window.addEventListener("mousedown", onMouse, always);
  window.addEventListener("click", onMouse, always);
  window.addEventListener("keydown", onKey, always);
  window.addEventListener("mouseup", onControlUsed, always);
  window.addEventListener("change", onControlUsed, always);
  window.addEventListener("beforeunload", release, always);
  el.addEventListener("blur", release, always);
  model.on("msg:custom", onMessage);
  model.on("change:style_when_live", onStyle);
  const shown = keepHearing(model).then(() => model.send({ event: "show" }));

  return () => {
    view.abort();
    clearTimeout(timer);
    release();
    model.off("msg:custom", onMessage);
    model.off("change:style_when_live", onStyle);
    shown.then(() => model.send({ event: "remove" }));
  };
}

function initialize({ model }) {
  reviveStill(model); // not awaited, or no view would be made until it ends
}

export default { initialize, render };
