// The browser's own storage, with one record for each launch:
// { version, launch, files: [{ path, base64, modified, lineage, unsaved, page }] }
// A path comes once as it was saved, and once more for each page that has it unsaved.
// In a record of version 1, no file has a lineage.
const RECORD_VERSION = 2;
const DATABASE_VERSION = 1;

let database = null; // kept open, since a page that is closing has no time to open it

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function open() {
  const opening = indexedDB.open("snakekit-work", DATABASE_VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore("launches", { keyPath: "launch" });
  const opened = await done(opening);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = null;
  };
  return opened;
}

// With the database open, the request is committed before this first waits.
async function use(action) {
  database ??= await open();
  const transaction = database.transaction("launches", "readwrite");
  const request = action(transaction.objectStore("launches"));
  transaction.commit();
  await done(transaction); // a full disk shows only here
  return request.result;
}

// A mark stays, so that a page of that launch which is still open does not keep it all again.
// It is in localStorage, which a closing page can read without waiting.
const markOf = (launch) => `snakekit-forgotten-v1:${launch}`;
export const isForgotten = (launch) => localStorage.getItem(markOf(launch)) !== null;

export const all = () => use((store) => store.getAll());
export const get = (launch) => use((store) => store.get(launch));
export const remove = (launch) => use((store) => store.delete(launch));

export async function put(record) {
  await use((store) =>
    isForgotten(record.launch)
      ? store.delete(record.launch)
      : store.put({ version: RECORD_VERSION, ...record }),
  );
}

export async function forget(launch) {
  localStorage.setItem(markOf(launch), "");
  await remove(launch);
}
