// Runs one job of in_pyodide.py under Node.js. It reads ./inputs and writes beside that folder.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [job, nodeModules] = process.argv.slice(2);
const fromNpm = (path) => import(pathToFileURL(join(nodeModules, path)));

try {
  const { loadPyodide } = await fromNpm("pyodide/pyodide.mjs");
  const { default: embedded } = await fromNpm("@pyscript/core/src/stdlib/pyscript.js");
  const trimmed = resolve("inputs/stdlib.zip");
  const pyodide = await loadPyodide({
    stdLibURL: existsSync(trimmed) ? trimmed : undefined,
    env: {
      PYTHONHASHSEED: "0", // The same sources then give the same bytes.
      PYTHONNODEBUGRANGES: "1", // A traceback still has its lines. Columns would add a fifth.
    },
  });
  pyodide.mountNodeFS("/job", resolve("."));
  pyodide.FS.mkdirTree("/embedded/pyscript");
  for (const [name, source] of Object.entries(embedded.pyscript)) {
    pyodide.FS.writeFile(`/embedded/pyscript/${name}`, source);
  }
  pyodide.runPython(readFileSync("inputs/in_pyodide.py", "utf8"));
  pyodide.runPython(`${job}()`);
} catch (error) {
  console.error(String(error.message).trim().split("\n").at(-1));
  process.exit(1);
}
