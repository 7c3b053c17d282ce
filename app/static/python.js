// Downloads and starts Pyodide. The build puts this both in the page and in the solver's worker.
// `root` is the address of the site.
function pythonLoader(root) {
  "use strict";
  // A download starts when this much is left of the one before, so that the line is never idle.
  const OVERLAP_BYTES = 70000;
  const { absolute, download } = downloader(root);
  // Pyodide would run callbacks on stacks of their own (JSPI), on which Chromium now and then crashes
  // the tab. The game never suspends Python, so Pyodide is left to think that it cannot.
  delete WebAssembly.Suspending;
  const folder = absolute(BUILD.pyodide);
  const bytesOf = (response) => response.arrayBuffer();

  // Streaming needs the right media type. A response that has it is passed on as it is, since the
  // browser's cache of compiled code goes with it.
  function compile(response) {
    const type = "application/wasm";
    const right = response.headers.get("Content-Type") === type;
    const headers = { "Content-Type": type };
    return WebAssembly.compileStreaming(right ? response : new Response(response.body, { headers }));
  }

  async function importPyodide(turn, onBytes) {
    await turn;
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
    const [{ loadPyodide }] = await Promise.all(scripts);
    onBytes?.(BUILD.pyodideScriptsSize);
    return loadPyodide;
  }

  // Pyodide would fetch its own large files, and only warn if its WebAssembly failed. While it
  // starts, it is handed our downloads instead, and such a failure rejects.
  function startPyodide(loadPyodide, compiling, stdlib) {
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    const stdLibURL = absolute(BUILD.stdlib.address);
    return new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) => {
        if (String(url) === folder + "pyodide.asm.wasm") return new Response();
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

  // `ready` gives Pyodide with the game ready to import. Starting blocks the thread, so it waits
  // for the promise `mayBlock`.
  //
  // With `inTurns`, files come in the order of their use: the WebAssembly is instantiated while
  // the library arrives, and Python starts while the game does. `gameTurn` is the last turn.
  function start({ mayBlock, onBytes, inTurns } = {}) {
    const after = (earlier, left = OVERLAP_BYTES) => (inTurns ? earlier.whenLeft(left) : undefined);
    const wasm = download(BUILD.wasm, compile, { onBytes, mayUnpack: mayBlock });
    // Scripts share the line with the WebAssembly, so that they have been parsed when it is there.
    const scriptsTurn = after(wasm, BUILD.wasm.size * 0.6);
    const scripts = importPyodide(scriptsTurn, onBytes);
    const stdlib = download(BUILD.stdlib, bytesOf, { onBytes, turn: after(wasm) });
    const gameTurn = after(stdlib);
    const game = BUILD.first.map((file) => download(file, bytesOf, { onBytes, turn: gameTurn }).content);
    const starting = Promise.all([scripts, mayBlock]).then(([loadPyodide]) =>
      startPyodide(loadPyodide, wasm.content, stdlib.content),
    );
    const ready = Promise.all([starting, Promise.all(game), wasm.content, stdlib.content]).then(
      ([pyodide, archives]) => {
        const { path } = pyodide.pyimport("sys");
        path.remove(""); // PyScript writes its sources there. The library has them compiled.
        archives.forEach((archive, index) => path.append(writeArchive(pyodide, `first-${index}`, archive)));
        pyodide.pyimport("app.dom.bytecode_imports").install();
        return pyodide;
      },
    );
    return { ready, scriptsTurn, gameTurn };
  }

  // Adds the modules that the first move does not need.
  async function addRest(starting) {
    const downloads = BUILD.later.map((file) => download(file, bytesOf).content);
    const [pyodide, ...archives] = await Promise.all([starting, ...downloads]);
    const laterImports = pyodide.pyimport("app.dom.later_imports");
    archives.forEach((archive, index) =>
      laterImports.add_archive(writeArchive(pyodide, `later-${index}`, archive)),
    );
    return pyodide;
  }

  return { download, start, addRest };
}
