/// <reference lib="dom" />
/** The reports last opened from files, kept in this browser so that a link to one survives a reload. */

export interface KeptFile {
  readonly id: string;
  readonly bytes: ArrayBuffer;
}

const STORE = "files";
const MOST_KEPT = 3;

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A browser may deny storage or run out of it; the viewer then asks for the file again. */
async function withLatest<Result>(
  use: (latest: readonly KeptFile[], store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    const opening = indexedDB.open("tutu-proxy");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const store = (await settled(opening)).transaction(STORE, "readwrite").objectStore(STORE);
    return await use(await settled(store.get("latest")) ?? [], store);
  } catch {
    return undefined;
  }
}

export function keptBytes(id: string): Promise<ArrayBuffer | undefined> {
  return withLatest((latest) => latest.find((file) => file.id === id)?.bytes);
}

export async function keepFile(file: KeptFile): Promise<void> {
  await withLatest((latest, store) => {
    store.put([file, ...latest.filter(({ id }) => id !== file.id)].slice(0, MOST_KEPT), "latest");
    return new Promise((resolve) => store.transaction.oncomplete = store.transaction.onabort = resolve);
  });
}
