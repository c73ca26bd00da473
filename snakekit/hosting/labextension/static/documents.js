// The notebooks and Python files that are open, which Python cannot see.
export class Documents {
  #open = new Set();
  #inFile = new WeakMap(); // the work in each, when it was last read or saved
  #onCellEnd = () => {};

  constructor(app, lab) {
    Object.assign(this, { app, lab });
    const watcher = { createNew: (_, context) => void this.#watch(context) };
    for (const kind of ["Notebook", "Editor"]) app.docRegistry.addWidgetExtension(kind, watcher);
  }

  async #watch(context) {
    if (this.#open.has(context)) return;
    this.#open.add(context);
    saveInTurn(context);
    context.disposed.connect(() => this.#open.delete(context));
    context.sessionContext.iopubMessage.connect((_, { content, parent_header }) => {
      const isEnd = content.execution_state === "idle";
      if (isEnd && parent_header.msg_type === "execute_request") this.#onCellEnd();
    });
    await context.ready;
    this.#inFile.set(context, workIn(context));
    let beingSaved;
    context.saveState.connect((_, state) => {
      if (state === "started") beingSaved = workIn(context);
      if (state !== "completed") return;
      this.#inFile.set(context, beingSaved);
      // JupyterLab takes what was typed during a save for saved, and so would never save it.
      if (workIn(context) !== beingSaved) context.model.dirty = true;
    });
  }

  whenCellEnds(action) {
    this.#onCellEnd = action;
  }

  // JupyterLab also calls a notebook dirty when its kernel has only said which Python it is.
  unsaved() {
    return [...this.#open].filter(
      (each) => each.isReady && each.model.dirty && workIn(each) !== this.#inFile.get(each),
    );
  }

  async save() {
    await Promise.all(this.unsaved().map((context) => context.save()));
  }

  // Show the files that were just written, or the next save would offer to overwrite them.
  // Return whether any was open.
  async reload(names) {
    const unsaved = this.unsaved();
    const stale = [...this.#open]
      .filter(({ path }) => names.some((name) => `/${path}`.endsWith(`/${name}`)))
      .filter((context) => !unsaved.includes(context));
    for (const context of stale) {
      await context.ready; // it may have read its file a moment too soon
      await context.revert();
      this.#inFile.set(context, workIn(context));
    }
    this.app.commands.execute("filebrowser:refresh").catch(() => {}); // not every page has one
    return stale.length > 0;
  }

  // Say it beside the notebook, where reloading cannot clear it. A notice would cut a note short.
  async tell({ summary, notes, title }) {
    const { Dialog, Notification, Widget, showDialog } = this.lab;
    if (!notes.length) return void Notification.success(summary, { autoClose: 8000 });
    const node = Object.assign(document.createElement("div"), { tabIndex: 0 });
    node.style = "display: block; max-width: 38em; line-height: 1.5";
    for (const textContent of [summary, ...notes]) {
      const style = "margin: 0 0 12px";
      node.append(Object.assign(document.createElement("p"), { textContent, style }));
    }
    const body = new Widget({ node });
    await showDialog({ title, body, buttons: [Dialog.okButton()] });
  }
}

// If a save overlaps an automatic one, JupyterLab takes the other for a change by someone else.
function saveInTurn(context) {
  const save = context.save.bind(context);
  let last = Promise.resolve();
  context.save = (...options) => (last = last.catch(() => {}).then(() => save(...options)));
}

function workIn({ model }) {
  const cells = model.sharedModel.cells ?? [model.sharedModel];
  return JSON.stringify(cells.map((cell) => [cell.getSource(), cell.execution_count]));
}
