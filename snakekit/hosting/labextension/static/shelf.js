// The browser's own storage, with one record for each launch:
// { version, launch, forgotten, files: [{ path, base64, modified, unsaved }] }
const VERSION = 1;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function use(action) {
  const opening = indexedDB.open("snakekit-work", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore("launches", { keyPath: "launch" });
  const database = await done(opening);
  try {
    const transaction = database.transaction("launches", "readwrite");
    const request = action(transaction.objectStore("launches"));
    await done(transaction); // a full disk shows only here
    return request.result;
  } finally {
    database.close();
  }
}

export const all = () => use((store) => store.getAll());
export const get = (launch) => use((store) => store.get(launch));
export const remove = (launch) => use((store) => store.delete(launch));

// One transaction looks and writes, so that a copy on its way cannot undo a `forget`.
export const put = (record) =>
  use((store) => {
    const stored = store.get(record.launch);
    stored.onsuccess = () => stored.result?.forgotten || store.put({ version: VERSION, ...record });
    return stored;
  });

// A mark stays, so that a page of that launch which is still open does not keep it all again.
export const forget = (launch) => put({ launch, forgotten: true, files: [] });
