// On Binder, keep a copy of the learner's work in the browser. hosting/keeping.py is its server.
import { offer } from "./offer.js";
import * as shelf from "./shelf.js";

const EVERY = 5000; // milliseconds
const PATIENCE = 20_000;
const IDLE = 120_000;
const KEEPING =
  "This browser keeps a copy of your work. On a shared computer, remove it with " +
  "File > Work Kept in This Browser.";
const NOT_KEPT =
  "This browser cannot keep your work, and Binder will forget it. " +
  "Run progress() and press Download my work.";
const SERVER_GONE =
  "Binder is not answering. Your work is kept in this browser. " +
  "Open your Binder link again to bring it back.";

export async function start({ lab, app, menu, documents, launch }) {
  const keeper = new Keeper(lab, app.serviceManager.serverSettings, documents, launch);
  app.commands.addCommand("snakekit:kept-work", {
    label: "Work Kept in This Browser…",
    execute: () => offer(lab, keeper, true),
  });
  menu?.fileMenu.addGroup([{ command: "snakekit:kept-work" }], 5);
  setInterval(() => keeper.keep(), EVERY);
  document.addEventListener("visibilitychange", () => keeper.keep());
  keeper.keep();
  await Promise.all([app.restored, shelf.all()]); // with no storage, `keep` has said so
  // The first notice loads the code that shows notices, which a server that is gone could not send.
  lab.Notification.info(KEEPING, { autoClose: 12_000 });
  await offer(lab, keeper, false);
  // A notebook that opened behind the dialog could not take the keyboard.
  const [behind] = app.shell.widgets("main");
  if (behind && !app.shell.currentWidget) app.shell.activateById(behind.id);
}

class Keeper {
  #onServer = { tag: "", files: null };
  #typed = new Map(); // each unsaved document's path, and its file as this page last saw it
  #written = "";
  #warning = null;
  #busy = false;
  #usedAt = Date.now();
  #clockGap = 0; // seconds by which the server's clock, which dates its files, is ahead of ours

  constructor(lab, server, documents, launch) {
    Object.assign(this, { lab, server, documents, launch });
  }

  async keep() {
    if (!document.hidden || this.documents.unsaved().length) this.#usedAt = Date.now();
    // A tab that is left behind must not keep a Binder alive.
    if (this.#busy || Date.now() - this.#usedAt > IDLE) return;
    this.#busy = true;
    try {
      await this.#write(); // first, since a server that is gone may take long to say so
      const answered = await this.#look();
      const kept = await this.#write();
      this.warn(answered || !kept ? null : SERVER_GONE);
    } catch {
      this.warn(NOT_KEPT);
    }
    this.#busy = false;
  }

  async bringBack(record) {
    await this.documents.save();
    const body = JSON.stringify({ files: record.files });
    const reply = await this.#request({ method: "POST", body });
    if (!reply.ok) throw await this.lab.ServerConnection.ResponseError.create(reply);
    const { written, told } = await reply.json();
    await this.documents.reload(written);
    this.documents.tell(told);
    // The old record goes only when this launch's has all of it.
    const isKept = (await this.#look()) && (await this.#write());
    if (isKept && record.launch !== this.launch) await shelf.remove(record.launch);
  }

  warn(text) {
    if (text === (this.#warning?.text ?? null)) return;
    if (this.#warning) this.lab.Notification.dismiss(this.#warning.id);
    this.#warning = text && { text, id: this.lab.Notification.warning(text, { autoClose: false }) };
  }

  #request(options) {
    const url = `${this.server.baseUrl}snakekit/work/${this.launch}`;
    return this.lab.ServerConnection.makeRequest(url, options, this.server);
  }

  // Fetch the work from the server if it has changed. Return whether the server answered.
  async #look() {
    try {
      const headers = { "If-None-Match": this.#onServer.tag };
      const reply = await this.#request({ headers, signal: AbortSignal.timeout(PATIENCE) });
      if (reply.ok) this.#onServer = { tag: reply.headers.get("ETag"), ...(await reply.json()) };
      else if (reply.status !== 304) return false;
      this.#clockGap = reply.headers.get("Snakekit-Time") - Date.now() / 1000;
      return true;
    } catch {
      return false;
    }
  }

  // Store the newest version of each file. Return whether the browser holds any work.
  async #write() {
    const stored = await shelf.get(this.launch);
    if (stored?.forgotten) return false;
    const before = stored?.files ?? [];
    const saved = this.#onServer.files ?? before;
    // What was typed in another tab, or before a reload, stays until its file is saved.
    const typed = [...before.filter((file) => file.unsaved), ...this.#unsavedFiles()];
    const oldestFirst = [...saved, ...typed].sort((a, b) => a.modified - b.modified);
    const files = [...new Map(oldestFirst.map((file) => [file.path, file])).values()];
    const summary = JSON.stringify([this.#onServer.tag, files.map((file) => file.modified)]);
    if (summary !== this.#written && (stored || files.length)) {
      await shelf.put({ launch: this.launch, files });
      this.#written = summary;
    }
    return files.length > 0;
  }

  #unsavedFiles() {
    return this.documents.unsaved().map(({ path, model }) => {
      const text = model.toString();
      if (this.#typed.get(path)?.text !== text) {
        const modified = Date.now() / 1000 + this.#clockGap;
        this.#typed.set(path, { text, modified, base64: base64Of(text) });
      }
      const { modified, base64 } = this.#typed.get(path);
      return { path, base64, modified, unsaved: true };
    });
  }
}

function base64Of(text) {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
