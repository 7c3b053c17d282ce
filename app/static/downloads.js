// Fetches the site's large files, and unpacks those in xz. The build puts this both in the page and
// in the solver's worker. `root` is the address of the site.
function downloader(root) {
  "use strict";
  const { fetch } = globalThis; // python.js replaces it while Pyodide starts.
  const absolute = (address) => new URL(address, root).href;

  // The response's body. It is read as fast as it comes, and fails unless it has `size` bytes.
  function counted(response, size, fail, onBytes) {
    const reader = response.body.getReader();
    let received = 0;
    async function pull(controller) {
      const { done, value } = await reader.read().catch(() => fail("was cut off"));
      if (done) return received === size ? controller.close() : fail("arrived damaged");
      received += value.length;
      onBytes(value.length, size - received);
      controller.enqueue(value);
    }
    return new ReadableStream({ pull }, { highWaterMark: Infinity });
  }

  async function unpacked(stream, fail) {
    await import(absolute(BUILD.xz));
    const reader = new globalThis["xz-decompress"].XzReadableStream(stream).getReader();
    async function pull(controller) {
      const { done, value } = await reader.read().catch((error) => {
        throw error.url ? error : fail("arrived damaged");
      });
      return done ? controller.close() : controller.enqueue(value);
    }
    // The decoder takes one file at a time, so a slow reader must not keep the others waiting.
    return new ReadableStream({ pull }, { highWaterMark: Infinity });
  }

  // Gives `read` a response with the file's plain content, as it arrives, and returns its result.
  async function fetchAndRead({ address, size }, read, onBytes) {
    const url = absolute(address);
    let failure;
    // The loader has a sentence for each `problem`.
    const fail = (problem, status = "") => {
      const file = address.split("/").at(-1);
      const error = new Error(`${file} ${problem} ${status}`.trim());
      failure ??= Object.assign(error, { url, file, problem, status });
      throw failure;
    };
    let response = await fetch(url).catch(() => fail("could not be reached"));
    if (!response.ok) fail("was refused with error", response.status);
    if (response.headers.has(BUILD.unpackedHeader)) {
      onBytes(size, 0); // The service worker has checked and unpacked it.
    } else {
      const body = counted(response, size, fail, onBytes);
      response = new Response(address.endsWith(".xz") ? await unpacked(body, fail) : body);
    }
    // A reader hides the error of its stream behind one of its own.
    return read(response).catch((error) => {
      throw failure ?? Object.assign(error, { url });
    });
  }

  // Starts once the promise `turn` settles. `whenLeft(bytes)` gives a turn for whatever comes next.
  function download(file, read, { turn, onBytes = () => {} } = {}) {
    const turns = [];
    function count(bytes, left) {
      onBytes(bytes);
      turns.filter((next) => left <= next.bytes).forEach((next) => next.start());
    }
    const content = Promise.resolve(turn).then(() => fetchAndRead(file, read, count));
    return { content, whenLeft: (bytes) => new Promise((start) => turns.push({ bytes, start })) };
  }

  return { absolute, download };
}
