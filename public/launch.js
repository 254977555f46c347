// The build puts wasm-bindgen's glue in front of this file, in the same module.

compiledApp
  .then((module) => __wbg_init({ module_or_path: module }))
  .catch((error) => mettleRescue("Mettle could not start", error))
  // After a failure too, so that a mended release can still arrive.
  .then(() => mettleOffline.whenIdle(mettleOffline.register));
