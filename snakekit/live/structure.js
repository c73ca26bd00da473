// The browser's half of StructurePanel.

function render({ model, el }) {
  async function show() {
    const packed = model.get("packed");
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const html = await new Response(unpacked).text();
    if (packed === model.get("packed")) el.innerHTML = html; // unless a newer one has come
  }

  model.on("change:packed", show);
  show();
  return () => model.off("change:packed", show);
}

export default { render };
