// On Binder, keep a copy of the learner's work in the browser. hosting/keeping.py is its server.
import { offer } from "./offer.js";
import * as shelf from "./shelf.js";
import { words } from "./words.js";

const EVERY = 5000; // milliseconds
const PATIENCE = 20_000;
const IDLE = 120_000;
const ROUNDING = 0.002; // seconds, between two readings of the date of one file

export async function start({ lab, app, menu, documents, launch }) {
  const keeper = new Keeper(lab, app.serviceManager.serverSettings, documents, launch);
  app.commands.addCommand("snakekit:kept-work", {
    label: words.command,
    execute: () => offer(lab, keeper, true),
  });
  menu?.fileMenu.addGroup([{ command: "snakekit:kept-work" }], 5);
  setInterval(() => keeper.keep(), EVERY);
  documents.whenCellEnds(() => keeper.keep()); // it may have saved an answer
  app.serviceManager.contents.fileChanged.connect(() => keeper.keep());
  document.addEventListener("visibilitychange", () => keeper.keepAtOnce());
  window.addEventListener("pagehide", () => keeper.keepAtOnce());
  keeper.keep();
  await Promise.all([app.restored, shelf.all()]); // with no storage, `keep` has said so
  // The first notice loads the code that shows notices, which a server that is gone could not send.
  lab.Notification.info(words.keeping, { autoClose: 12_000 });
  await offer(lab, keeper, false);
  // A notebook that opened behind the dialog could not take the keyboard.
  const [behind] = app.shell.widgets("main");
  if (behind && !app.shell.currentWidget) app.shell.activateById(behind.id);
}

class Keeper {
  #onServer = { look: 0, files: [] };
  #inBrowser = null; // this launch's files, as this page last read or wrote them
  #page = Math.random(); // tells what was typed here from what was in another tab, or before a reload
  #typed = new Map(); // by path, each document that this page has seen unsaved
  #warning = null;
  #lastCopy = Promise.resolve();
  #nextCopy = null;
  #usedAt = Date.now();

  constructor(lab, server, documents, launch) {
    Object.assign(this, { lab, server, documents, launch });
  }

  // Return whether the browser now has all that the server has. A copy that is under way may have
  // looked too soon, so one more follows it, for all who ask meanwhile.
  keep() {
    this.#nextCopy ??= this.#lastCopy = this.#lastCopy.then(() => {
      this.#nextCopy = null;
      return this.#copy();
    });
    return this.#nextCopy;
  }

  // The page may be closing, so what was typed is written before anything is waited for.
  keepAtOnce() {
    if (this.#inBrowser) this.#write().catch(() => this.warn(words.notKept));
    this.keep();
  }

  async bringBack(records) {
    await this.documents.save();
    // Where neither of two versions is ahead, the first to arrive keeps the name.
    const fullestFirst = records.toSorted((a, b) => b.files.length - a.files.length);
    const body = JSON.stringify({ files: fullestFirst.flatMap((record) => record.files) });
    const reply = await this.#request("", { method: "POST", body });
    if (!reply.ok) throw await this.lab.ServerConnection.ResponseError.create(reply);
    const restored = await reply.json();
    await this.documents.reload(restored.written);
    await Promise.all([this.documents.tell(restored), this.#takeOver(records)]);
  }

  // The old records go only when this launch's has all of them.
  async #takeOver(records) {
    await this.#lastCopy;
    this.#onServer.look = 0; // a file's lineage may have grown, though the file has not changed
    if (!(await this.keep())) return;
    for (const { launch } of records) if (launch !== this.launch) await shelf.remove(launch);
  }

  async #copy() {
    if (!document.hidden || this.documents.unsaved().length) this.#usedAt = Date.now();
    // A tab that is left behind must not keep a Binder alive.
    if (Date.now() - this.#usedAt > IDLE) return false;
    try {
      if (shelf.isForgotten(this.launch)) return false;
      await this.#read();
      await this.#write(); // first, since a server that is gone may take long to say so
      const settled = this.#noLongerUnsaved();
      const answered = await this.#look();
      await this.#read();
      if (answered) await this.#write(this.#onServer.files, settled);
      this.warn(answered || !this.#inBrowser.length ? null : words.serverGone);
      return answered && !shelf.isForgotten(this.launch);
    } catch {
      this.warn(words.notKept);
      return false;
    }
  }

  warn(text) {
    if (text === (this.#warning?.text ?? null)) return;
    if (this.#warning) this.lab.Notification.dismiss(this.#warning.id);
    this.#warning = text && { text, id: this.lab.Notification.warning(text, { autoClose: false }) };
  }

  #request(query, options) {
    const url = `${this.server.baseUrl}snakekit/work/${this.launch}${query}`;
    return this.lab.ServerConnection.makeRequest(url, options, this.server);
  }

  // Fetch the work that has changed on the server. Return whether the server answered.
  async #look() {
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const reply = await this.#request(`?since=${this.#onServer.look}`, { signal });
      if (!reply.ok) return false;
      const { look, files, unchanged } = await reply.json();
      const paths = new Set(unchanged);
      const known = this.#onServer.files.filter((file) => paths.has(file.path));
      this.#onServer = { look, files: [...known, ...files] };
      return true;
    } catch {
      return false;
    }
  }

  // Another tab may have written since.
  async #read() {
    this.#inBrowser = (await shelf.get(this.launch))?.files ?? [];
  }

  // Store the saved files, and beside them all that was typed and not saved. Their lineages will
  // tell which is ahead. `settled` is what was typed here, but has been saved or discarded since.
  async #write(saved = this.#inBrowser.filter((file) => !file.unsaved), settled = []) {
    for (const file of settled) if (this.#typed.get(file.path) === file) this.#typed.delete(file.path);
    for (const context of this.documents.unsaved()) this.#noteTyping(context);
    const elsewhere = this.#inBrowser.filter((file) => file.unsaved && file.page !== this.#page);
    const typed = [...this.#typed.values(), ...elsewhere].sort((a, b) => b.modified - a.modified);
    const files = [...saved, ...typed];
    if (summaryOf(files) === summaryOf(this.#inBrowser)) return;
    this.#inBrowser = files;
    await shelf.put({ launch: this.launch, files });
  }

  #noteTyping({ path, model, contentsModel }) {
    const before = this.#typed.get(path);
    const base64 = base64Of(model.toString());
    const modified = before?.base64 === base64 ? before.modified : Date.now() / 1000;
    // It descends from the file that it was read from or last saved to, which another tab may replace.
    const savedAt = Date.parse(contentsModel.last_modified) / 1000;
    const isParent = (file) => file.path === path && Math.abs(file.modified - savedAt) < ROUNDING;
    const lineage = (this.#onServer.files.find(isParent) ?? before)?.lineage;
    this.#typed.set(path, { path, base64, modified, lineage, unsaved: true, page: this.#page });
  }

  #noLongerUnsaved() {
    const unsaved = this.documents.unsaved().map((context) => context.path);
    return [...this.#typed.values()].filter((file) => !unsaved.includes(file.path));
  }
}

const summaryOf = (files) =>
  JSON.stringify(files.map((file) => [file.path, file.modified, file.base64.length, file.lineage]));

function base64Of(text) {
  const bytes = new TextEncoder().encode(text);
  return bytes.toBase64?.() ?? btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
