// Turns a still picture back into its game, when JupyterLab has given up on that after a reload.
//
// JupyterLab waits 2 s for a widget's model. If the page is busy as that time ends, it shows an
// error for good, although the model has come. So ask it to show that output again.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const AFTER_ITS_WAIT_MS = 2500;

async function reviveStill(model) {
  const manager = model.widget_manager;
  if (!manager?.context?.model?.cells) return; // not JupyterLab
  do await new Promise((resume) => setTimeout(resume, AFTER_ITS_WAIT_MS));
  while (!manager.restoredStatus && !manager.isDisposed);
  if (manager.isDisposed) return;

  const still = `snakekit-still-${model.get("own_id")}`;
  for (const { outputs } of manager.context.model.cells) {
    for (let index = 1; index < (outputs?.length ?? 0); index++) {
      if (String(outputs.get(index - 1).data["text/html"]).includes(still))
        await showIfUnseen(manager, outputs, index);
    }
  }
}

async function showIfUnseen(manager, outputs, index) {
  const output = outputs.get(index);
  const id = output.data[WIDGET_VIEW]?.model_id;
  if (!manager.has_model(id)) return;
  const { views } = await manager.get_model(id);
  if (Object.keys(views).length === 0 && outputs.get(index) === output)
    outputs.set(index, output.toJSON());
}

