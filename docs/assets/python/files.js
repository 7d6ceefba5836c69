// The large files: downloaded once, then kept in IndexedDB, which plain http also has.
// Each is kept with a checksum, so that a damaged one is noticed, and fetched again.

import { pageData } from "../site/dom.js";

/** @typedef {"python" | "numpy" | "book" | "worker" | "editor"} Name */
/** @typedef {{names: Name[], done: number, total: number}} Progress in bytes */

/** @type {Record<Name, {version: string, size: number}>} */
export const manifest = pageData("python-files");
// This address also holds from within a bundle, which has a folder of its own.
const folder = new URL("../python/runtime/", import.meta.url);

/**
 * What this page has had, so that it works on where the browser will keep nothing.
 * @type {Map<string, Blob>}
 */
const held = new Map();

/**
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} undefined if storage is blocked or full
 */
function database(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`linreg-python ${folder.pathname}`);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ connection) => {
      const transaction = connection.transaction("files", mode);
      const request = ask(transaction.objectStore("files"));
      connection.close();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);
}

/**
 * A number that changes with any byte of the file. The browser's own digests need https.
 * @param {Blob} file
 */
async function checksum(file) {
  const bytes = await file.arrayBuffer();
  const words = new Int32Array(bytes, 0, Math.floor(bytes.byteLength / 4));
  const lastBytes = new Uint8Array(bytes, words.byteLength);
  let sum = bytes.byteLength;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum + words[at], 31);
  for (const byte of lastBytes) sum = Math.imul(sum + byte, 31);
  return sum;
}

/**
 * The file, unless it is absent, of another version, or damaged.
 * @param {string} name
 * @param {string} version
 * @returns {Promise<Blob | undefined>}
 */
export async function kept(name, version) {
  if (held.has(name)) return held.get(name);
  const record = await database("readonly", (files) => files.get(name));
  if (record?.version !== version) return undefined;
  const file = new Blob([record.content]);
  const isIntact = await checksum(file).then(
    (sum) => sum === record.checksum,
    () => false, // the browser has lost its bytes
  );
  if (!isIntact) return undefined;
  held.set(name, file);
  return file;
}

/**
 * Replaces any other version of the file.
 * @param {string} name
 * @param {string} version
 * @param {Blob} file
 */
export async function keep(name, version, file) {
  held.set(name, file);
  const record = { version, checksum: await checksum(file) };
  const put = (/** @type {Blob | ArrayBuffer} */ content) =>
    database("readwrite", (files) => files.put({ ...record, content }, name));
  // A Blob is the quicker to read back, but WebKit's private windows keep only bytes.
  if (!(await put(file))) await put(await file.arrayBuffer());
}

/** After a failed start, so that the next begins with nothing that this one used. */
export function forgetAll() {
  held.clear();
  return database("readwrite", (files) => files.clear());
}

/**
 * The files, downloading those that are not kept.
 * @param {Name[]} names
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, Blob>>}
 */
export async function load(names, onProgress, signal) {
  const found = await Promise.all(names.map((name) => kept(name, manifest[name].version)));
  const missing = names.filter((_, index) => !found[index]);
  const total = missing.reduce((sum, name) => sum + manifest[name].size, 0);
  let done = 0;
  const failure = new AbortController();
  const ended = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);

  /** @param {number} bytes */
  function advance(bytes) {
    done += bytes;
    if (total && !ended.aborted) onProgress({ names: missing, done, total });
  }

  advance(0);
  try {
    const files = names.map(async (name, index) => [
      name,
      found[index] ?? (await download(name, advance, ended)),
    ]);
    return Object.fromEntries(await Promise.all(files));
  } finally {
    failure.abort(); // one failure ends the others
  }
}

/**
 * The build gzips each file, so that its size is the same from any host.
 * @param {Name} name
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} signal
 */
async function download(name, advance, signal) {
  const { version } = manifest[name];
  const response = await fetch(new URL(`${name}.bin?${version}`, folder), { signal });
  if (!response.ok || !response.body) throw new Error(`${name}.bin: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      advance(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // Unzipping fails if the download was cut short or damaged.
  const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const file = await new Response(unzipped).blob();
  await keep(name, version, file);
  return file;
}

/**
 * An address from which a kept script can be run.
 * @param {Blob} blob
 */
export const scriptAddress = (blob) =>
  URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
