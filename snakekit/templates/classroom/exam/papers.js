// Deal each paper's questions into pages. CSS alone cannot name every page, nor (in Chromium) begin
// each paper on a new sheet when both sides are printed. All is measured before anything is moved,
// so that the browser lays the document out only twice.
const PAGE = (250 * 96) / 25.4; // as in the style sheet, in pixels

function height(element) {
  return Math.ceil(element.getBoundingClientRect().height);
}

function measured(paper) {
  const [header, ...sections] = paper.children;
  return { paper, header, sections, room: PAGE - height(header), heights: sections.map(height) };
}

function newPage(paper, header) {
  const page = document.createElement("div");
  page.className = "page";
  page.append(header.cloneNode(true));
  paper.append(page);
  return page;
}

function shrink(section, scale) {
  section.style.width = "180mm"; // so that its lines break where they did
  section.style.zoom = scale;
  document.getElementById("shrunk").hidden = false;
}

function paginate({ paper, header, sections, room, heights }) {
  header.remove();
  const pages = [];
  let left = 0;
  sections.forEach((section, index) => {
    if (heights[index] > left) {
      pages.push(newPage(paper, header));
      left = room;
    }
    if (heights[index] > room) shrink(section, (0.98 * room) / heights[index]);
    pages.at(-1).append(section);
    left -= heights[index];
  });
  pages.forEach((page, index) => {
    const count = page.querySelector(".count");
    const { paged } = count.dataset;
    count.textContent = paged.replace("{page}", index + 1).replace("{pages}", pages.length);
  });
  if (pages.length % 2) {
    const spare = newPage(paper, header);
    spare.classList.add("spare");
    spare.append(document.body.dataset.spare);
  }
}

addEventListener("load", () => {
  [...document.querySelectorAll("article")].map(measured).forEach(paginate);
});
