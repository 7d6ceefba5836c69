// Python itself. The page sends every file, so this asks the network for nothing.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const MEMORY_LIMIT = 512 * 2 ** 20;
const PACKAGES = "/book";
// Imported before the snapshot: the book's modules, and what NumPy and the lessons import.
const READY = `bookbuild.browser.running, collections.abc, contextvars, ctypes, dataclasses,
  datetime, fractions, numbers, pickle, platform, secrets, statistics, textwrap, threading, typing`;

// A phone closes a tab that takes too much memory. Refused here, Python raises MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > MEMORY_LIMIT) throw new RangeError("No memory");
  return grow.call(this, pages);
};

/**
 * A pack is one line of JSON, which gives each file's path and size, and then the files.
 * @param {Blob} pack
 */
async function unpack(pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let position = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, position)));
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  for (const [path, size] of index) {
    files[path] = bytes.subarray(position, position + size);
    position += size;
  }
  return files;
}

/**
 * @param {Pyodide} pyodide
 * @param {Awaited<ReturnType<typeof unpack>>} files
 */
function install({ FS }, files) {
  for (const [path, bytes] of Object.entries(files)) {
    FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]+$/, ""));
    FS.createDataFile(PACKAGES, path, bytes, true, true, true);
  }
}

/** @param {BlobPart} code */
const importScript = (code) =>
  import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

/** @param {Record<string, Blob>} files */
async function start({ python, book, snapshot }) {
  const memory = snapshot?.arrayBuffer();
  const runtime = await unpack(python);
  // Pyodide takes its WebAssembly and its standard library only by `fetch`.
  self.fetch = async (address) =>
    new Response(runtime[String(address).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  const [loader, emscripten] = await Promise.all([
    importScript(runtime["pyodide.mjs"]),
    importScript(runtime["pyodide.asm.mjs"]),
  ]);
  /** @type {Pyodide} */
  const pyodide = await loader.loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: emscripten.default,
    env: { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
  });
  install(pyodide, await unpack(book));
  if (!memory) {
    pyodide.runPython(`import importlib; importlib.invalidate_caches()
import ${READY.replace("\n", "")}`);
    postMessage({ snapshot: new Blob([/** @type {any} */ (pyodide).makeMemorySnapshot()]) });
  }
  return pyodide;
}

// Pyodide only logs a WebAssembly module that this browser cannot compile, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) =>
  instantiate(source, imports).catch((error) => {
    postMessage({ failure: "not_started", cause: String(error) });
    throw error;
  });

/**
 * Pyodide avoids a feature that crashes iOS, and knows an iPad as a "MacIntel" with touch points.
 * Only the window says that. A worker's own platform is "iPad", and it has no touch points.
 * @param {{platform: string, maxTouchPoints: number}} device as the window describes it
 */
function pretendToBe(device) {
  for (const [name, value] of Object.entries(device))
    Object.defineProperty(navigator, name, { value, configurable: true });
}

/** @type {Pyodide} */
let pyodide;

self.onmessage = async ({ data: { files, name, request, device } }) => {
  let failure = "not_started";
  pretendToBe(device);
  try {
    const numpy = files.numpy && unpack(files.numpy);
    pyodide ??= await start(files);
    if (numpy) {
      install(pyodide, await numpy);
      pyodide.runPython(`import importlib; importlib.invalidate_caches()
import numpy, linreg, bookbuild.browser.integers
numpy.__all__.remove("f2py")  # it is not packed, and would fail "from numpy import *"`);
    }
    failure = "crashed";
    const send = (/** @type {string} */ json) => postMessage(JSON.parse(json));
    const answer = pyodide.pyimport("bookbuild.browser.running").answer(name, request, send);
    postMessage({ answer: JSON.parse(answer) });
  } catch (error) {
    postMessage({ failure, cause: String(error) });
  }
};

export {};
