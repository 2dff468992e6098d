// Runs the Python engine under Pyodide. It posts progress, an empty string once it is ready, and
// then one reply for each request. After any error the page replaces it with a new worker.

/** @import { loadPyodide } from "pyodide" */

const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const DOWNLOAD_BYTES = 13.5e6; // Roughly: it only paces the progress bar.
const DOWNLOAD_SHARE = 0.8;

/** Pyodide reports neither its progress nor a failed download, so watch its requests. */
function watchDownloads() {
  const plainFetch = fetch;
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    const fraction = DOWNLOAD_SHARE * Math.min(1, received / DOWNLOAD_BYTES);
    postMessage({ fraction, label: "Loading the solver" });
  };
  self.fetch = (...request) => {
    const download = plainFetch(...request);
    download
      .then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return response.clone().body?.pipeTo(new WritableStream({ write }));
      })
      .catch(reportError);
    return download;
  };
}

/** Resolves once this worker holds the lock on its name, which it keeps until it dies. */
function holdLock() {
  return new Promise((held) => navigator.locks.request(self.name, () => new Promise(held)));
}

async function start() {
  if (navigator.locks) await holdLock(); // Plain HTTP has no locks.
  watchDownloads();
  /** @type {{loadPyodide: typeof loadPyodide}} */
  const loader = await import(`${PYODIDE}pyodide.mjs`);
  const [pyodide, source] = await Promise.all([
    loader.loadPyodide({ indexURL: PYODIDE }),
    fetch(`${PYODIDE}minescope.zip`).then((response) => response.arrayBuffer()),
  ]);
  postMessage({ fraction: 0.9, label: "Starting the solver" });
  pyodide.FS.writeFile("/minescope.zip", new Uint8Array(source));
  pyodide.runPython("import sys; sys.path.append('/minescope.zip')");
  const { handle } = pyodide.pyimport("minescope.api.handle");
  self.onmessage = ({ data: request }) => postMessage(handle(request));
  postMessage("");
}

start().catch(reportError);
