const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const rows = [...document.querySelectorAll("tbody tr")];
const figures = [...document.querySelectorAll("figure")];
const [play, restart, speed] = ["play", "restart", "speed"].map(id => document.getElementById(id));
let boards, clock, isPlaying, lastFrame;

const say = (what, values) => replays.words[what].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// Return every moment of a game. The referee has played it already, so only its end can be a crash.
function moments(entry) {
  const [moves, foods] = replays.games[entry];
  const foodFor = cells => [...foods.substr(2 * cells.length - 2, 2)].map(Number);
  let cells = [replays.head], direction = replays.direction;
  const all = [{ cells, direction, food: foodFor(cells) }];
  for (const letter of moves) {
    const [dx, dy] = STEPS[letter];
    if (dx !== -direction[0] || dy !== -direction[1]) direction = [dx, dy];
    const head = [cells[0][0] + direction[0], cells[0][1] + direction[1]];
    const isHead = cell => cell[0] === head[0] && cell[1] === head[1];
    const crashed = cells.some(isHead) || head.some(part => part < 0 || part >= replays.side);
    if (!crashed) cells = [head, ...(isHead(foodFor(cells)) ? cells : cells.slice(0, -1))];
    all.push({ cells, direction, food: foodFor(cells), crashed });
  }
  return all;
}

function draw(pen, { cells, direction: [dx, dy], food }, [body, head]) {
  const scale = pen.canvas.width / replays.side;
  const disc = (x, y, radius, colour) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  for (let x = 0; x < replays.side; x++) {
    for (let y = 0; y < replays.side; y++) {
      pen.fillStyle = look.ground[(x + y) % 2];
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    }
  }
  if (food.length) disc(...food, 0.3, look.food);
  Object.assign(pen, { strokeStyle: body, lineWidth: look.thickness, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  cells.forEach(cell => pen.lineTo(...cell));
  pen.stroke();
  const [x, y] = cells[0];
  disc(x, y, 0.45, head);
  for (const side of [-0.2, 0.2]) disc(x + 0.15 * dx + side * dy, y + 0.15 * dy + side * dx, 0.08, look.pupil);
}

function show() {
  boards.forEach(({ entry, all }, index) => {
    const step = Math.min(Math.floor(clock), all.length - 1), now = all[step];
    const ending = now.crashed ? "crashed" : now.cells.length === replays.side ** 2 ? "filled" : "stopped";
    const state = step < all.length - 1 ? "going" : ending;
    draw(figures[index].querySelector("canvas").getContext("2d"), now, look.skins[+(entry === replays.ours)]);
    figures[index].querySelector("span").textContent = say(state, { length: now.cells.length, step });
  });
}

const isOver = () => boards.every(({ all }) => clock >= all.length - 1);

function setPlaying(wanted) {
  isPlaying = wanted;
  play.textContent = say(wanted ? "pause" : "play");
}

function start(wantsToPlay = true) {
  clock = 0;
  boards = replays.shown.map(entry => ({ entry, all: moments(entry) }));
  rows.forEach((row, entry) => row.classList.toggle("watched", replays.shown.includes(entry)));
  replays.shown.forEach((entry, index) => {
    const [place, name] = [...rows[entry].cells].map(cell => cell.textContent);
    figures[index].querySelector("canvas").ariaLabel = say("board", { nickname: name });
    figures[index].querySelector("b").textContent = entry === replays.ours ? name : `${place}. ${name}`;
  });
  setPlaying(wantsToPlay);
  show();
}

function frame(time) {
  if (isPlaying) {
    clock += (Math.min(time - (lastFrame ?? time), 100) * speed.value) / 1000;
    show();
    if (isOver()) setPlaying(false);
  }
  lastFrame = time;
  requestAnimationFrame(frame);
}

rows.forEach((row, entry) => {
  row.querySelector("button").onclick = () => {
    const lastOfTheirs = replays.shown.findLastIndex(shown => shown !== replays.ours);
    if (!replays.shown.includes(entry)) replays.shown[lastOfTheirs] = entry;
    start();
    figures[replays.shown.indexOf(entry)].scrollIntoView({ block: "nearest" });
  };
});
play.onclick = () => (isOver() ? start() : setPlaying(!isPlaying));
restart.onclick = () => start();
start(!matchMedia("(prefers-reduced-motion: reduce)").matches);
requestAnimationFrame(frame);
