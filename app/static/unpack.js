// Follows the xz decoder in one script. Run as a worker, it is sent a port for each file. Lists of
// packed chunks come through that, and plain chunks go back. Either ends with null, or with a string
// if it has failed.
if (typeof document === "undefined" && self.name === "unpack") {
  async function unpack(port) {
    function start(controller) {
      port.onmessage = ({ data }) => {
        if (Array.isArray(data)) data.forEach((chunk) => controller.enqueue(chunk));
        else data ? controller.error(data) : controller.close();
      };
    }
    const reader = new self["xz-decompress"].XzReadableStream(new ReadableStream({ start })).getReader();
    for (let next; !(next = await reader.read()).done; ) {
      if (next.value.length) port.postMessage(next.value, [next.value.buffer]);
    }
    port.postMessage(null);
  }
  onmessage = ({ ports: [port] }) => unpack(port).catch(() => port.postMessage("damaged"));
  postMessage("ready");
}
