// Runs the Python engine under Pyodide. It posts progress, an empty string once it is ready, and
// then one reply for each request. After any error the page replaces it with a new worker.

/** @import { loadPyodide, PyodideAPI } from "pyodide" */

const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const READER = new URL("../reader/", import.meta.url).href;
const DOWNLOAD_SHARE = 0.8;

/** What is being downloaded. Its size is rough: it only paces the progress bar. */
let loading = { label: "Loading the solver", bytes: 13.5e6, received: 0 };

/** Pyodide reports neither its progress nor a failed download, so watch its requests. */
function watchDownloads() {
  const plainFetch = fetch;
  self.fetch = (...request) => {
    const download = plainFetch(...request);
    const whole = loading;
    /** @param {Uint8Array} chunk */
    const write = (chunk) => {
      whole.received += chunk.length;
      postMessage({ fraction: DOWNLOAD_SHARE * Math.min(1, whole.received / whole.bytes), label: whole.label });
    };
    download
      .then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return response.clone().body?.pipeTo(new WritableStream({ write }));
      })
      .catch(reportError);
    return download;
  };
}

/** @param {string} address */
async function bytesAt(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

/** Resolves once this worker holds the lock on its name, which it keeps until it dies. */
function holdLock() {
  return new Promise((held) => navigator.locks.request(self.name, () => new Promise(held)));
}

/**
 * Adds NumPy and `minescope.vision` to the engine.
 * @param {PyodideAPI} pyodide
 */
async function loadReader(pyodide) {
  loading = { label: "Loading the picture reader", bytes: 6.5e6, received: 0 };
  const archives = await Promise.all(["numpy.whl", "vision.zip"].map((name) => bytesAt(READER + name)));
  postMessage({ fraction: 0.9, label: "Starting the picture reader" });
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: "/reader" });
  pyodide.runPython(`
    import sys, minescope
    sys.path.insert(0, "/reader")
    minescope.__path__.append("/reader/minescope")
    import minescope.vision.follow
  `);
  postMessage("");
}

async function start() {
  if (navigator.locks) await holdLock(); // Plain HTTP has no locks.
  watchDownloads();
  /** @type {{loadPyodide: typeof loadPyodide}} */
  const loader = await import(`${PYODIDE}pyodide.mjs`);
  const [pyodide, source] = await Promise.all([
    loader.loadPyodide({ indexURL: PYODIDE }),
    bytesAt(`${PYODIDE}minescope.zip`),
  ]);
  postMessage({ fraction: 0.9, label: "Starting the solver" });
  pyodide.FS.writeFile("/minescope.zip", source);
  pyodide.runPython("import sys; sys.path.append('/minescope.zip')");
  const { handle } = pyodide.pyimport("minescope.api.handle");
  const handlePixels = pyodide.runPython(`
    from minescope.api.handle import handle
    lambda request, pixels: handle(request, pixels.to_bytes())
  `);
  self.onmessage = ({ data: { request, pixels, load } }) => {
    if (load) loadReader(pyodide).catch(reportError);
    else postMessage(pixels ? handlePixels(request, pixels) : handle(request));
  };
  postMessage("");
}

start().catch(reportError);
