// The page's entry point. It loads the WebAssembly module and runs the requestAnimationFrame loop.
import { AudioOutput } from "./audio.js";
import makeEngine from "./engine.js";
import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { PointerInput } from "./pointer.js";
import { PageStorage } from "./storage.js";
import { followTouches } from "./touch.js";
import { Transfers } from "./transfers.js";
import { Voices } from "./voices.js";

/** The resolution is capped for each quality, because a phone has more pixels than its GPU can fill. */
const maxPixels = { low: 1280 * 720, medium: 1920 * 1080, high: 3840 * 2160 };

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
function showMessage(text) {
  element("message").textContent = text;
}

/** @param {string} text */
function showBriefly(text) {
  showMessage(text);
  setTimeout(() => element("message").textContent === text && showMessage(""), 8000);
}

/** @param {Error} error */
function stop(error) {
  showMessage(`Hairpin has stopped: ${error.message}.`);
  console.error(error);
}

/** @returns {Promise<ArrayBuffer>} */
async function downloadProgram() {
  const response = await fetch("engine.wasm");
  if (!response.ok || !response.body) throw new Error("engine.wasm could not be fetched");
  // A compressed response does not give its decoded length, so its progress bar is indeterminate.
  const { headers } = response;
  const size = headers.has("Content-Encoding") ? 0 : Number(headers.get("Content-Length"));
  const bar = /** @type {HTMLProgressElement} */ (element("download"));
  const reader = response.body.getReader();
  const chunks = [];
  let arrived = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    arrived += chunk.value.length;
    if (size > 0) bar.value = arrived / size;
  }
  return new Blob(chunks).arrayBuffer();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pixels The canvas gets at most this many pixels.
 */
function fitToPage(canvas, pixels) {
  const { clientWidth, clientHeight } = canvas;
  const scale = Math.min(devicePixelRatio, Math.sqrt(pixels / (clientWidth * clientHeight)));
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 16));
  // Assigning a width or height clears the canvas, even if the value is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/**
 * @param {import("./engine.js").Game} game
 * @returns {(on: boolean) => void} The function enters or leaves full screen.
 */
function fullScreenSwitch(game) {
  let asked = false;
  const synchronise = () => {
    asked = document.fullscreenElement !== null;
    if (!game.isDeleted()) game.setFullScreen(asked);
  };
  document.addEventListener("fullscreenchange", synchronise);
  const button = /** @type {HTMLButtonElement} */ (element("full-screen"));
  button.disabled = !document.fullscreenEnabled;
  button.addEventListener("click", () => game.setFullScreen(true));
  return (on) => {
    if (on === asked || !document.fullscreenEnabled) return;
    asked = on;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(synchronise);
  };
}

/**
 * @param {import("./engine.js").Game} game
 * @param {Transfers} transfers
 */
function play(game, transfers) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const keyboard = new Keyboard();
  const pointer = new PointerInput(canvas);
  const gamepads = new Gamepads();
  const audio = new AudioOutput();
  const voices = new Voices(showBriefly);
  const setFullScreen = fullScreenSwitch(game);
  followTouches(element("touch"), keyboard);
  canvas.addEventListener("webglcontextlost", () => showMessage("The picture was lost. Reload the page."));

  const takeDevices = () => ({
    ...keyboard.take(),
    dropped: transfers.takeDropped(),
    pointer: pointer.take(),
    controllers: gamepads.take(),
  });
  // A hidden page gets no frames, and may be discarded without another event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !game.isDeleted()) game.suspend(takeDevices());
  });
  // Deleting the game saves what quitting would. A page restored from the back/forward cache then
  // has no game, so it reloads.
  window.addEventListener("pagehide", () => {
    if (game.isDeleted()) return;
    game.suspend(takeDevices());
    game.delete();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  let pixels = maxPixels.low;
  let lastMs = performance.now();
  /** @param {number} nowMs */
  function frame(nowMs) {
    if (game.isDeleted()) return;
    const elapsedMs = Math.max(nowMs - lastMs, 0);
    lastMs = nowMs;
    fitToPage(canvas, pixels);
    const status = game.frame(elapsedMs, takeDevices(), canvas.width, canvas.height);
    audio.fill(game, elapsedMs / 1000);
    voices.request(game, status.voice);
    gamepads.rumble(status.rumbles);
    setFullScreen(status.fullScreen);
    pixels = maxPixels[status.quality];
    document.body.dataset.shows = status.shows;
    document.body.classList.toggle("notice", status.showsNotice);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

async function start() {
  const engine = await makeEngine({
    wasmBinary: await downloadProgram(),
    printErr: console.info,
  });
  const transfers = new Transfers(engine, showBriefly);
  const storage = new PageStorage(showBriefly);
  await storage.load();
  if (!storage.canSave) showBriefly("This browser does not let the game store anything, so nothing will be saved.");
  const query = new URLSearchParams(location.search);
  const game = engine.openGame({
    stage: query.get("stage") || "",
    quality: query.get("quality") || "",
    storage,
    download: (name) => transfers.download(name, storage.read(name)),
  });
  // Tests read the game's state through this hook. It returns the same JSON as a script's `dump`.
  Object.assign(window, { hairpin: { describe: () => JSON.parse(game.describe()) } });
  play(game, transfers);
}

window.addEventListener("error", ({ message }) => showMessage(`Hairpin has stopped: ${message}.`));
start().catch(stop);
