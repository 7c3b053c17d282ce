// Fetches the site's large files, and unpacks those in xz. The build puts this both in the page and
// in the solver's worker. `root` is the address of the site.
function downloader(root) {
  "use strict";
  const { fetch } = globalThis; // python.js replaces it while Pyodide starts.
  const STALLED_AFTER_MS = 10000;
  const WORKER_WAIT_MS = 3000;
  const WORKER_KEPT_MS = 10000;
  const BATCH_BYTES = 50000;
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

  // A worker that is ready to unpack files, or null if there can be none. Unpacking on the page
  // would hold up Python, which starts while its last files arrive.
  function startUnpacker() {
    return new Promise((resolve) => {
      if (!globalThis.document) return resolve(null);
      const worker = new Worker(absolute(BUILD.xz), { name: "unpack" });
      const timer = setTimeout((worker.onerror = () => resolve(worker.terminate() ?? null)), WORKER_WAIT_MS);
      worker.onmessage = () => resolve(clearTimeout(timer) ?? worker);
    }).catch(() => null);
  }

  // The files share one worker, since a slow device takes longer to start one than to unpack a file.
  let unpacker;
  let filesUnpacking = 0;
  function stopUnpackerIfIdle() {
    if (filesUnpacking) return;
    unpacker?.then((worker) => worker?.terminate());
    unpacker = undefined;
  }

  function unpackedBy(worker, stream) {
    const { port1: port, port2 } = new MessageChannel();
    worker.postMessage(null, [port2]);
    // The network gives chunks of a few kilobytes, and a message for each would keep the page busy.
    const batch = [];
    const sendBatch = () => port.postMessage(batch.splice(0));
    const sending = {
      write(chunk) {
        batch.push(chunk);
        if (batch.reduce((sum, { length }) => sum + length, 0) >= BATCH_BYTES) sendBatch();
      },
      close: () => (sendBatch(), port.postMessage(null)),
      abort: () => port.postMessage("failed"),
    };
    function start(controller) {
      port.onmessage = ({ data }) => {
        if (ArrayBuffer.isView(data)) controller.enqueue(data);
        else data ? controller.error(data) : controller.close();
      };
      stream.pipeTo(new WritableStream(sending)).catch((error) => controller.error(error));
    }
    return new ReadableStream({ start });
  }

  async function unpacked(stream, fail) {
    const worker = await (unpacker ??= startUnpacker());
    if (!worker) await import(absolute(BUILD.xz));
    const plain = worker ? unpackedBy(worker, stream) : new globalThis["xz-decompress"].XzReadableStream(stream);
    const reader = plain.getReader();
    filesUnpacking += 1;
    reader.closed.catch(() => {}).then(() => {
      filesUnpacking -= 1;
      setTimeout(stopUnpackerIfIdle, WORKER_KEPT_MS);
    });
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
  async function fetchAndRead({ address, size }, read, onBytes, { signal, mayUnpack }) {
    const url = absolute(address);
    let failure;
    // The loader has a sentence for each `problem`.
    const fail = (problem, status = "") => {
      const file = address.split("/").at(-1);
      const error = new Error(`${file} ${problem} ${status}`.trim());
      failure ??= Object.assign(error, { url, file, problem, status });
      throw failure;
    };
    let response = await fetch(url, { signal, priority: "low" }).catch(() => fail("could not be reached"));
    if (!response.ok) fail("was refused with error", response.status);
    if (response.headers.has(BUILD.unpackedHeader)) {
      onBytes(size, 0); // The service worker has checked and unpacked it.
    } else {
      await mayUnpack;
      const body = counted(response, size, fail, onBytes);
      response = new Response(address.endsWith(BUILD.packedExtension) ? await unpacked(body, fail) : body);
    }
    // A reader hides the error of its stream behind one of its own.
    return read(response).catch((error) => {
      throw failure ?? Object.assign(error, { url });
    });
  }

  // Gives up once no byte has come for a while. A slow line is never cut off.
  async function fetchUnlessStalled(file, read, onBytes) {
    const stall = new AbortController();
    let timer;
    function waitAgain(bytes, left) {
      clearTimeout(timer);
      if (left > 0) timer = setTimeout(() => stall.abort(), STALLED_AFTER_MS);
      onBytes(bytes, left);
    }
    waitAgain(0, file.size);
    return fetchAndRead(file, read, waitAgain, { signal: stall.signal }).finally(() => clearTimeout(timer));
  }

  const fetchInTwoTries = (...request) => fetchUnlessStalled(...request).catch(() => fetchUnlessStalled(...request));

  // Starts once the promise `turn` settles, and what arrives is left alone until `mayUnpack` has.
  // `whenLeft(bytes)` gives a turn for whatever comes next.
  // A download that the loading screen counts with `onBytes` waits as long as the player does.
  // Nobody watches any other, so it has a time limit and a second try.
  function download(file, read, { turn, mayUnpack, onBytes } = {}) {
    const turns = [];
    function count(bytes, left) {
      onBytes?.(bytes);
      turns.filter((next) => left <= next.bytes).forEach((next) => next.start());
    }
    const get = onBytes ? fetchAndRead : fetchInTwoTries;
    const content = Promise.resolve(turn).then(() => get(file, read, count, { mayUnpack }));
    return { content, whenLeft: (bytes) => new Promise((start) => turns.push({ bytes, start })) };
  }

  return { absolute, download };
}
