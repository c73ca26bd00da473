// The page's half of transfer.py.
const PIECE = 2_000_000; // bytes
const MOST_BYTES = 200_000_000;
const PATIENCE = 4000; // milliseconds

// snakekit's JupyterLab extension. Without it, a notebook counts as it was last saved.
const documents = () => window.snakekitDocuments;

// Return a function that sends Python a request, and waits for its reply.
function asker(model) {
  return (request, buffers) => {
    const id = Math.random();
    return new Promise((resolve, reject) => {
      model.on("msg:custom", function listen(reply, buffers) {
        if (reply.id !== id) return;
        model.off("msg:custom", listen);
        if (reply.error) reject(new Error(reply.error));
        else resolve({ ...reply, buffers });
      });
      model.send({ ...request, id }, undefined, buffers);
    });
  };
}

async function download(ask, words) {
  const { buffers } = await ask({ action: "download" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(buffers, { type: "application/zip" }));
  link.download = "my-snake.zip";
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  return [words.downloaded];
}

async function upload(ask, words, file) {
  if (file.size > MOST_BYTES) return [words.tooLarge.replace("{megabytes}", MOST_BYTES / 1e6)];
  for (let number = 0; number * PIECE <= file.size; number++) {
    const piece = await file.slice(number * PIECE, (number + 1) * PIECE).arrayBuffer();
    await ask({ action: "piece", number }, [piece]);
  }
  const restored = await ask({ action: "upload" });
  if (await documents()?.reload(restored.written)) documents().tell(restored); // this output may be gone
  return [restored.summary, ...restored.notes];
}

function render({ model, el }) {
  el.innerHTML = model.get("html");
  const chooser = el.querySelector("input");
  const status = el.querySelector("[role=status]");
  const ask = asker(model);
  const words = model.get("words");

  function say(sentences) {
    status.textContent = sentences.join("\n");
    status.scrollIntoView({ block: "nearest" });
  }

  async function perform(action) {
    say([words.waiting]);
    try {
      await documents()?.save();
      const silence = setTimeout(say, PATIENCE, [words.silent]);
      await ask({ action: "ping" }).finally(() => clearTimeout(silence));
      say([words.working]);
      say(await action());
    } catch (error) {
      say([error.message]);
    }
  }

  el.querySelector("[name=download]").onclick = () => perform(() => download(ask, words));
  el.querySelector("[name=upload]").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (file) await perform(() => upload(ask, words, file));
    chooser.value = ""; // or the same file could not be chosen twice
  };
  // The notebook would take Enter to mean "edit this cell".
  el.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.ctrlKey) event.stopPropagation();
  };
}

export default { render };
