// Calls Python, which runs in a worker. One call runs at a time, and a new one stops the last.

import { forgetAll, keep, kept, load, manifest, scriptAddress } from "./files.js";

/** Why a call gave no answer. `kind` is also the key of its message among the page's words. */
export class Failure extends Error {
  /**
   * @param {"stopped" | "not_downloaded" | "not_started" | "crashed"} kind
   * @param {unknown} [cause]
   */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

/**
 * @typedef {object} Options
 * @property {boolean} numpy whether the call needs NumPy or linreg
 * @property {(message: any) => void} onMessage gets `{download}` with its progress, `{starting}`,
 *   and whatever the function passes to `tell`
 */

// The snapshot is Python's memory just after starting, with the book's modules imported.
// A preview has no files until they are packed.
const SNAPSHOT = [manifest.python, manifest.book, manifest.worker].map((f) => f?.version).join(" ");

/** @type {{worker: Worker, numpy: boolean} | undefined} */
let running;
let current = new AbortController();

/** Ends the call in progress, if there is one. */
export const stop = () => current.abort();

/** Gives back all of Python's memory. The next call starts it again. */
export function restart() {
  running?.worker.terminate();
  running = undefined;
}

/**
 * @param {string} name a function, such as "bookbuild.browser.running:run"
 * @param {Record<string, unknown>} request its keyword arguments
 * @param {Options} options
 * @returns {Promise<any>} what it returns; rejects with a Failure
 */
export async function call(name, request, { numpy, onMessage }) {
  stop();
  current = new AbortController();
  const { signal } = current;
  const files = await filesToSend(numpy, onMessage, signal);
  if (signal.aborted) throw new Failure("stopped");
  if (Object.keys(files).length) onMessage({ starting: true });
  running ??= { worker: new Worker(scriptAddress(files.worker), { type: "module" }), numpy };
  running.numpy ||= numpy;
  const { worker } = running;

  return new Promise((resolve, reject) => {
    function stopListening() {
      signal.onabort = null;
      worker.onmessage = null;
      worker.onerror = null;
    }

    /** @param {Failure} failure */
    function fail(failure) {
      // Without headers that GitHub Pages cannot send, the only way to interrupt is to end it.
      restart();
      stopListening();
      if (failure.kind === "not_started") forgetAll();
      reject(failure);
    }

    signal.onabort = () => fail(new Failure("stopped"));
    worker.onerror = (event) => fail(new Failure("not_started", event.message));
    let saving = Promise.resolve();
    worker.onmessage = async ({ data }) => {
      if (data.snapshot) saving = keep("snapshot", SNAPSHOT, data.snapshot);
      else if (data.failure) fail(new Failure(data.failure, data.cause));
      else if ("answer" in data) {
        await saving; // leaving the page would cancel it
        stopListening();
        resolve(data.answer);
      } else onMessage(data);
    };
    const device = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
    worker.postMessage({ files, name, request: JSON.stringify(request), device });
  });
}

/**
 * The files that the worker has not had yet.
 * @param {boolean} numpy
 * @param {Options["onMessage"]} onMessage
 * @param {AbortSignal} signal
 */
async function filesToSend(numpy, onMessage, signal) {
  if (typeof WebAssembly === "undefined" || !AbortSignal.any) throw new Failure("not_started");
  /** @type {import("./files.js").Name[]} */
  const names = running ? [] : ["python", "book", "worker"];
  if (numpy && !running?.numpy) names.push("numpy");
  try {
    const [files, snapshot] = await Promise.all([
      load(names, (download) => onMessage({ download }), signal),
      running ? undefined : kept("snapshot", SNAPSHOT),
    ]);
    return snapshot ? { ...files, snapshot } : files;
  } catch (error) {
    throw signal.aborted ? new Failure("stopped") : new Failure("not_downloaded", error);
  }
}
