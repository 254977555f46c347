// The build puts wasm-bindgen's glue in front of this file, in the same scope.

/**
 * Keeps `work` out of the way of the first screen, which has its storage to read. Safari has no idle callback.
 * @param {() => void} work
 */
function afterStart(work) {
  setTimeout(() => ("requestIdleCallback" in globalThis ? requestIdleCallback(work, { timeout: 1000 }) : work()), 300);
}

// Fetches a wasm part that the build has packed, with its styles in front. The parts' loader calls this.
globalThis.fetchPacked = async (url) => {
  const packed = await (await fetchWasm(url)).arrayBuffer();
  const bytes = await unpack(new Uint8Array(packed));
  const start = bytes.indexOf(0);
  if (start > 0) document.head.appendChild(document.createElement("style")).append(new TextDecoder().decode(bytes.subarray(0, start)));
  return new Response(bytes.subarray(start), { headers: { "content-type": "application/wasm" } });
};

compiledApp
  .then((module) => __wbg_init({ module_or_path: module }))
  .catch((error) => mettleRescue("Mettle could not start", error))
  // After a failure too, so that a mended release can still arrive.
  .then(() => afterStart(mettleOffline.register));
