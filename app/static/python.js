// Downloads and starts Pyodide. The build puts this both in the page and in the solver's worker.
// `root` is the address of the site.
function pythonLoader(root) {
  "use strict";
  const absolute = (address) => new URL(address, root).href;

  // Hands the response to `read` as it arrives, and meanwhile counts its bytes.
  async function download({ address, size }, read, onBytes = () => {}) {
    const url = absolute(address);
    const fail = (problem) => {
      throw Object.assign(new Error(`${address.split("/").at(-1)} ${problem}`), { url });
    };
    const response = await fetch(url).catch(() => fail("could not be reached"));
    if (!response.ok) fail(`was refused with error ${response.status}`);
    const counter = response.clone().body.getReader();
    const outcome = Promise.allSettled([read(response)]);
    let received = 0;
    for (;;) {
      const { done, value } = await counter.read().catch(() => fail("was cut off"));
      if (done) break;
      received += value.length;
      onBytes(value.length);
    }
    if (received !== size) fail("arrived damaged");
    const [{ value, reason }] = await outcome;
    if (reason) throw Object.assign(reason, { url });
    return value;
  }

  // Streaming needs the right media type, which not every host sends. The response is kept where
  // it can be, since the browser's cache of compiled code goes with it.
  function compile(response) {
    const type = "application/wasm";
    const right = response.headers.get("Content-Type") === type;
    const headers = { "Content-Type": type };
    return WebAssembly.compileStreaming(right ? response : new Response(response.body, { headers }));
  }

  function gunzip(response) {
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  // Pyodide would fetch its own large files, and only warn if its WebAssembly failed. While it
  // starts, it is handed our downloads instead, and such a failure rejects.
  async function startPyodide(compiling, stdlib, mayBlock) {
    const folder = absolute(BUILD.pyodide);
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
    const [{ loadPyodide }] = await Promise.all([...scripts, mayBlock]);
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    const stdLibURL = absolute(BUILD.stdlib.address);
    return new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) => {
        if (String(url) === absolute(BUILD.wasm.address)) return new Response();
        return String(url) === stdLibURL ? new Response(await stdlib) : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = (unused, imports) =>
        compiling
          .then(async (module) => ({
            module,
            instance: await WebAssembly.instantiate(module, imports),
          }))
          .catch(reject);
      const options = { indexURL: folder, stdLibURL, lockFileContents: BUILD.lock };
      loadPyodide(options).then(resolve, reject);
    }).finally(() => {
      globalThis.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    });
  }

  function writeArchive(pyodide, name, buffer) {
    const path = `/lib/${name}.zip`;
    pyodide.FS.writeFile(path, new Uint8Array(buffer), { canOwn: true });
    return path;
  }

  // Gives Pyodide with the game ready to import. Starting blocks the thread, so it waits for the
  // promise `mayBlock`.
  async function start(mayBlock, onBytes) {
    const wasm = download(BUILD.wasm, compile, onBytes);
    const stdlib = download(BUILD.stdlib, gunzip, onBytes);
    const game = download(BUILD.game, gunzip, onBytes);
    const starting = startPyodide(wasm, stdlib, mayBlock);
    const [pyodide, archive] = await Promise.all([starting, game, wasm, stdlib]);
    // PyScript writes its sources to the working folder. The library has them compiled.
    pyodide.pyimport("sys").path.remove("");
    pyodide.pyimport("sys").path.append(writeArchive(pyodide, "game", archive));
    return pyodide;
  }

  // Adds the modules that the first move does not need.
  async function addRest(starting) {
    const [pyodide, archive] = await Promise.all([starting, download(BUILD.rest, gunzip)]);
    pyodide.pyimport("app.dom.later_imports").add_archive(writeArchive(pyodide, "rest", archive));
    return pyodide;
  }

  return { download, start, addRest };
}
