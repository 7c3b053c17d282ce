// Follows the xz decoder in one script. Run as a worker, it unpacks one file: the packed bytes come
// as messages and the plain ones go back, each ending with null.
if (typeof document === "undefined" && self.name === "unpack") {
  const packed = new ReadableStream({
    start(controller) {
      onmessage = ({ data }) => (data ? controller.enqueue(data) : controller.close());
    },
  });
  (async () => {
    postMessage("ready");
    const reader = new self["xz-decompress"].XzReadableStream(packed).getReader();
    for (let next; !(next = await reader.read()).done; ) postMessage(next.value);
    postMessage(null);
  })().catch(() => postMessage("damaged"));
}
