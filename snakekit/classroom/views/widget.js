// The kernel draws the page. This sends back what was typed, and keeps the keys from Jupyter.

const MOVES = { PageDown: "next", PageUp: "previous" };

const PATIENCE = 2500; // milliseconds
const NO_REPLY =
  "This is not saved: the kernel has not answered. If it is busy, wait. If it was restarted or " +
  "shut down, run this code cell again. Your earlier marks are safe.";

function render({ model, el }) {
  const page = document.createElement("div");
  const trouble = document.createElement("p");
  trouble.setAttribute("role", "alert");
  el.classList.add("snakekit-marking");
  el.dataset.lmSuppressShortcuts = "true";
  el.append(page, trouble);
  const field = (name) => page.querySelector(`[name=${name}]`);
  let awaited = null; // the field to focus when the kernel replies
  let timer = null;

  function send(action) {
    if (awaited) return; // a second Enter must not mark an answer that nobody has seen
    awaited = action === "choose" ? "question" : "points";
    page.setAttribute("aria-busy", "true");
    const typed = ["points", "comment", "question"].map((name) => [name, field(name).value]);
    timer = setTimeout(() => (page.querySelector("[role=alert]").textContent = NO_REPLY), PATIENCE);
    model.send({ action, together: field("together")?.checked, ...Object.fromEntries(typed) });
  }

  function reuse(button) {
    field("points").value = button.dataset.points;
    field("comment").value = button.dataset.comment;
    field("points").focus();
    field("points").select();
  }

  function draw() {
    clearTimeout(timer);
    page.innerHTML = model.get("page");
    page.removeAttribute("aria-busy");
    if (awaited) field(awaited).focus();
    if (awaited === "points") field("points").select();
    awaited = null;
  }

  page.addEventListener("keydown", (event) => {
    const digit = event.altKey && !event.ctrlKey && /^Digit([1-9])$/.exec(event.code);
    const reused = digit && page.querySelectorAll("[data-comment]")[digit[1] - 1];
    const saves = event.key === "Enter" && event.target.matches("input") && !event.isComposing;
    event.stopPropagation();
    if (reused) reuse(reused);
    else if (saves) send("save");
    else if (event.key in MOVES && event.target.matches("input")) send(MOVES[event.key]);
    else return;
    event.preventDefault();
  });
  page.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.dataset.action) send(button.dataset.action);
    else if (button) reuse(button);
  });
  page.addEventListener("change", (event) => event.target.name === "question" && send("choose"));
  model.on("change:page", draw);
  model.on("change:trouble", () => (trouble.textContent = model.get("trouble")));
  draw();
}

export default { render };
