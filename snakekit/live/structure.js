// The browser's half of StructurePanel.

function render({ model, el }) {
  let newest;

  async function show() {
    const packed = (newest = model.get("packed"));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const html = await new Response(unpacked).text();
    if (packed === newest) el.innerHTML = html;
  }

  model.on("change:packed", show);
  show();
  keepHearing(model);
  return () => model.off("change:packed", show);
}

export default { render };
