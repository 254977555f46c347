// The page's side of the service worker: whether this build is cached whole, and whether another is waiting.

const build = document.querySelector("meta[name=build]")?.getAttribute("content") ?? "";
/** Absent on plain http. */
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(ready: boolean, updateWaiting: boolean) => void} */
let report = () => {};

/**
 * @param {ServiceWorker | null | undefined} worker
 * @returns {Promise<WorkerReport | undefined>}
 */
async function ask(worker) {
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ask: "report", build }, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}

async function look() {
  const [active, waiting] = await Promise.all([ask(workers?.controller), ask(registration?.waiting)]);
  // Another tab may have applied the update already. Then the active worker is the newer build.
  const next = waiting ?? (registration?.installing ? undefined : active);
  report(active?.whole ?? false, next !== undefined && next.whole && next.build !== build);
}

function followDownload() {
  registration?.installing?.addEventListener("statechange", look);
}

async function register() {
  try {
    registration = await workers?.register("sw.js", { updateViaCache: "none" });
    registration?.addEventListener("updatefound", followDownload);
    followDownload();
    await registration?.update();
  } catch {
    // Offline, or workers are blocked. The next launch or return to the app tries again.
  }
}

/** Looks first as well, because a network that hangs never lets `register` finish. */
async function refresh() {
  if (document.hidden) return;
  registration = await workers?.getRegistration().catch(() => undefined);
  look();
  register();
}

/** Reloads this tab alone. The worker answers a launch from the newest build that has taken over. */
function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ ask: "take over" }, []);
  // A worker that is still fetching cannot be replaced, but it does hand a launch to its successor.
  setTimeout(() => location.reload(), 1000);
}

globalThis.mettleOffline = {
  build: () => build,
  applyUpdate,
  register() {
    workers?.addEventListener("controllerchange", look);
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    refresh();
  },
  watch(callback) {
    report = callback;
    if (registration) look();
  },
};
