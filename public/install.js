// Catches the browser's offer to install, which can come before the wasm does.

/** @type {InstallOffer | undefined} */
let offer;
/** @type {(offered: boolean) => void} */
let report = () => {};

/** @param {InstallOffer} [next] */
function hold(next) {
  offer = next;
  report(offer !== undefined);
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  hold(/** @type {InstallOffer} */ (event));
});
addEventListener("appinstalled", () => hold());

globalThis.mettleInstall = {
  watch(callback) {
    report = callback;
    hold(offer);
  },
  // An offer can be shown once. The browser makes another if the player declines.
  prompt() {
    offer?.prompt();
    hold();
  },
  // Only Safari's engine has `standalone`, and an iPad calls itself a Mac but for its touch screen.
  inAppleTab: () => "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0,
};
