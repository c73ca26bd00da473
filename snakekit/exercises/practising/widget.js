// The page's half of widget.py. Python draws everything; this sends clicks, and moves the focus.
const PATIENCE = 4000; // milliseconds

function render({ model, el }) {
  const page = el.appendChild(document.createElement("div"));
  // It outlasts each drawing, or a screen reader would not say what is put in it.
  const spoken = el.appendChild(document.createElement("div"));
  spoken.className = "sk-spoken";
  spoken.setAttribute("role", "status");
  const boxes = () => [...page.querySelectorAll("input.sk-box")];
  let asked = null; // the action that Python has yet to answer
  let silence;

  function send(action, typed = boxes().map((box) => box.value)) {
    asked = action;
    clearTimeout(silence);
    const trouble = page.querySelector(".sk-trouble");
    silence = setTimeout(() => (trouble.textContent = trouble.dataset.silent), PATIENCE);
    const round = Number(page.querySelector("[data-round]").dataset.round);
    model.send({ action, typed, round });
  }

  function draw() {
    clearTimeout(silence);
    const hadFocus = el.contains(document.activeElement) || document.activeElement === document.body;
    page.innerHTML = model.get("html");
    spoken.textContent = asked === "check" ? page.querySelector(".sk-reply")?.textContent : "";
    if (asked && hadFocus) focusAfter(asked);
    asked = null;
  }

  function focusAfter(action) {
    const wanted = {
      check: [".sk-right ~ * [name=next]", "[aria-invalid=true]", "[aria-pressed=true]", ".sk-box"],
      explain: [".sk-steps > input:checked"],
      next: [".sk-box", "[name=choice]"],
    }[action];
    const target = wanted.map((selector) => page.querySelector(selector)).find(Boolean);
    target?.focus({ preventScroll: true });
    const shown = { check: ".sk-buttons", explain: ".sk-walk", next: ".sk-heading" }[action];
    page.querySelector(shown)?.scrollIntoView({ block: "nearest" });
  }

  el.onclick = ({ target }) => {
    const button = target.closest("button");
    if (button?.name === "choice") send("check", [button.value]);
    else if (button?.name === "copy") copyTheStart();
    else if (button) send(button.name);
  };

  function copyTheStart() {
    for (const box of boxes()) box.value ||= box.dataset.was;
    boxes()[0].focus();
  }

  // What is typed replaces one value. A tap on a line of many puts the caret there.
  const selectOneValue = ({ target }) => target.matches(".sk-box[data-spaces='']") && target.select();
  el.addEventListener("focusin", selectOneValue);
  el.addEventListener("click", selectOneValue);
  el.oninput = ({ target }) => target.removeAttribute("aria-invalid");

  el.onkeydown = (event) => {
    const { key, target } = event;
    if (key === "Enter" && (event.shiftKey || event.ctrlKey)) return;
    if (key === "Enter" || key === " ") event.stopPropagation(); // the notebook has uses for them
    if (!target.matches(".sk-box")) return;
    // An input method, as for Chinese, picks its word with these keys. Safari says so only by 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (key === "Enter") {
      event.preventDefault();
      return send("check");
    }
    const atEnd = target.selectionEnd === target.value.length;
    const onward = (key === " " && !target.dataset.spaces) || (key === "ArrowRight" && atEnd);
    const back =
      (key === "ArrowLeft" && target.selectionStart === 0) || (key === "Backspace" && !target.value);
    if (onward || back) {
      event.preventDefault();
      boxes()[boxes().indexOf(target) + (onward ? 1 : -1)]?.focus();
    }
  };

  model.on("change:html", draw);
  draw();
  return () => model.off("change:html", draw);
}

export default { render };
