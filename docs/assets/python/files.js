// The large files: downloaded once, then kept in IndexedDB, which plain http also has.
// They are kept gzipped, so that unzipping notices any damage, and the file is fetched again.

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

/** @type {(blob: Blob, through: GenericTransformStream) => Promise<Blob>} */
const piped = (blob, through) => new Response(blob.stream().pipeThrough(through)).blob();

/**
 * Rejects unless the length and the checksum at the file's end are right.
 * @param {Blob} gzipped
 */
const unzip = (gzipped) => piped(gzipped, new DecompressionStream("gzip"));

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
  const file = await unzip(new Blob([record.content])).catch(() => undefined);
  if (file) held.set(name, file);
  return file;
}

/**
 * Keeps a file that the page has made.
 * @param {string} name
 * @param {string} version
 * @param {Blob} file
 */
export async function keep(name, version, file) {
  held.set(name, file);
  await store(name, version, await piped(file, new CompressionStream("gzip")));
}

/**
 * Replaces any other version of the file.
 * @param {string} name
 * @param {string} version
 * @param {Blob} gzipped
 */
async function store(name, version, gzipped) {
  const put = (/** @type {Blob | ArrayBuffer} */ content) =>
    database("readwrite", (files) => files.put({ version, content }, name));
  // A Blob is the quicker to read back, but WebKit's private windows keep only bytes.
  if (!(await put(gzipped))) await put(await gzipped.arrayBuffer());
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
  const gzipped = await new Response(response.body.pipeThrough(counter)).blob();
  const file = await unzip(gzipped);
  held.set(name, file);
  await store(name, version, gzipped);
  return file;
}

/**
 * An address from which a kept script can be run.
 * @param {Blob} blob
 */
export const scriptAddress = (blob) =>
  URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
