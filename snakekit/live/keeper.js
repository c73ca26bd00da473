// The browser's half of FocusKeeper. ipyevents listens for keys from "mouseenter" to
// "mouseleave" on its source. The mouse never enters this element, so we say when those happen.

const OWN_FOCUS = "input, select, textarea, a, .widget-slider";
const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];
const PATIENCE_MS = 2500;

function render({ model, el }) {
  const view = new AbortController();
  const always = { capture: true, signal: view.signal };
  const style = el.appendChild(document.createElement("style"));
  let hold = null;
  let timer;

  el.classList.add("snakekit-keeper");
  el.style.cssText = "position: absolute; height: 0; margin: 0; outline: none";
  el.tabIndex = 0;
  el.role = "application";
  el.ariaLabel = "Game board. Press Enter to play, and Escape to leave.";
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
    model.send({ event: "click" });
    expectPython("snakekit-unanswered", () => model.send({ event: "overdue" }));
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
      if (event.type === "mousedown") release();
      return;
    }
    if (event.button !== 0) return;
    const button = event.target.closest("button");
    if (event.type === "mousedown") {
      event.preventDefault(); // or the focus would move, and the game would pause
      event.stopPropagation();
      if (!button) click();
    } else if (button) {
      take();
      model.send({ event: "take" });
    }
  }

  function onKey(event) {
    if (document.activeElement !== el) return release();
    if (MODIFIERS.includes(event.key)) return; // a slip of the finger must not end the hold
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
    if (event.key === "Tab") {
      release();
      return el.focus({ preventScroll: true }); // so that Tab moves on from here
    }
    if (shortcut || event.key === "Escape" || (event.key === "Enter" && event.shiftKey)) {
      release();
      el.closest(".jp-Cell")?.focus({ preventScroll: true });
    } else if (hold) event.preventDefault();
    else if (event.key === "Enter" || event.key === " ") {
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
  }

  function onMessage(message) {
    if (message.event === "release") return release();
    el.classList.remove("snakekit-silent", "snakekit-unanswered");
    if (!el.classList.contains("snakekit-live")) goLive();
    expectPython("snakekit-silent");
    if (message.event === "ping") model.send({ event: "pong", time: message.time });
  }

  window.addEventListener("mousedown", onMouse, always);
  window.addEventListener("click", onMouse, always);
  window.addEventListener("keydown", onKey, always);
  el.addEventListener("blur", release, always);
  model.on("msg:custom", onMessage);
  model.send({ event: "show" });

  return () => {
    view.abort();
    clearTimeout(timer);
    release();
    model.off("msg:custom", onMessage);
    model.send({ event: "remove" });
  };
}

export default { render };
