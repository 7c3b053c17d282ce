// The solver's thread. Python takes over its messages once it has started.
const early = [];
const keep = (event) => early.push(event.data);
addEventListener("message", keep);

// Pyodide avoids WebAssembly GC on iOS, where it crashes WebKit, if the user agent names the device.
if (self.name.includes("iPad")) {
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
}

async function serve() {
  const python = pythonLoader(new URL("..", location.href));
  const pyodide = await python.addRest(python.start().ready);
  pyodide.runPython("from app.dom.solving.worker import serve; serve()");
  removeEventListener("message", keep);
  for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
}

// A rejected promise would stay in this thread; a thrown error reaches the page.
serve().catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
