// Loads the game, and gives it a frame whenever the browser wants one.
import makeEngine from "./engine.js";
import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { Pointing } from "./pointing.js";
import { Speaker } from "./speaker.js";
import { PageStorage } from "./storage.js";
import { followTouches } from "./touch.js";
import { Transfers } from "./transfers.js";

/** A phone has far more pixels than its graphics can fill. */
const mostPixels = { low: 1280 * 720, medium: 1920 * 1080, high: 3840 * 2160 };

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
function tell(text) {
  element("message").textContent = text;
}

/** @param {string} text Shown for a few seconds. */
function mention(text) {
  tell(text);
  setTimeout(() => element("message").textContent === text && tell(""), 8000);
}

/** @param {Error} error */
function stop(error) {
  tell(`Hairpin has stopped: ${error.message}.`);
  console.error(error);
}

/** @returns {Promise<ArrayBuffer>} */
async function downloadProgram() {
  const response = await fetch("engine.wasm");
  if (!response.ok || !response.body) throw new Error("engine.wasm could not be fetched");
  // The length of a compressed reply is not that of its pieces, so that bar only shows activity.
  const { headers } = response;
  const size = headers.has("Content-Encoding") ? 0 : Number(headers.get("Content-Length"));
  const bar = /** @type {HTMLProgressElement} */ (element("download"));
  const reader = response.body.getReader();
  const pieces = [];
  let arrived = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    arrived += piece.value.length;
    if (size > 0) bar.value = arrived / size;
  }
  return new Blob(pieces).arrayBuffer();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pixels The most that it may have.
 */
function fitToPage(canvas, pixels) {
  const { clientWidth, clientHeight } = canvas;
  const scale = Math.min(devicePixelRatio, Math.sqrt(pixels / (clientWidth * clientHeight)));
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 16));
  // Setting either wipes the picture, even to the same value.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/**
 * @param {import("./engine.js").Game} game
 * @returns {(on: boolean) => void} Asks for the whole screen, or gives it back.
 */
function fullScreenSwitch(game) {
  let asked = false;
  const settle = () => {
    asked = document.fullscreenElement !== null;
    if (!game.isDeleted()) game.setFullScreen(asked);
  };
  document.addEventListener("fullscreenchange", settle);
  const button = /** @type {HTMLButtonElement} */ (element("full-screen"));
  button.disabled = !document.fullscreenEnabled;
  button.addEventListener("click", () => game.setFullScreen(true));
  return (on) => {
    if (on === asked || !document.fullscreenEnabled) return;
    asked = on;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(settle);
  };
}

/**
 * @param {import("./engine.js").Game} game
 * @param {Transfers} transfers
 */
function play(game, transfers) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const keyboard = new Keyboard();
  const pointing = new Pointing(canvas);
  const gamepads = new Gamepads();
  const speaker = new Speaker();
  const setFullScreen = fullScreenSwitch(game);
  followTouches(element("touch"), keyboard);
  canvas.addEventListener("webglcontextlost", () => tell("The picture was lost. Reload the page."));

  const takeDevices = () => ({
    ...keyboard.take(),
    dropped: transfers.takeDropped(),
    pointer: pointing.take(),
    controllers: gamepads.take(),
  });
  // A hidden page gets no frames, and may be discarded without another event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !game.isDeleted()) game.suspend(takeDevices());
  });
  // Ending the game saves what quitting it would. A page that comes back then starts anew.
  window.addEventListener("pagehide", () => {
    if (game.isDeleted()) return;
    game.suspend(takeDevices());
    game.delete();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  let pixels = mostPixels.low;
  let lastMs = performance.now();
  /** @param {number} nowMs */
  function frame(nowMs) {
    if (game.isDeleted()) return;
    const elapsedMs = Math.max(nowMs - lastMs, 0);
    lastMs = nowMs;
    fitToPage(canvas, pixels);
    const status = game.frame(elapsedMs, takeDevices(), canvas.width, canvas.height);
    speaker.fill(game, elapsedMs / 1000);
    gamepads.rumble(status.rumbles);
    setFullScreen(status.fullScreen);
    pixels = mostPixels[status.quality];
    document.body.dataset.shows = status.shows;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

async function start() {
  const engine = await makeEngine({
    wasmBinary: await downloadProgram(),
    printErr: console.info,
  });
  const transfers = new Transfers(engine, mention);
  const storage = new PageStorage();
  await storage.load();
  if (!storage.canSave) mention("This browser does not let the game store anything, so nothing will be saved.");
  const query = new URLSearchParams(location.search);
  const game = engine.openGame({
    stage: query.get("stage") || "",
    quality: query.get("quality") || "",
    storage,
    download: (name) => transfers.download(name, storage.read(name)),
  });
  // For tests and the curious: what a script's `dump` would say.
  Object.assign(window, { hairpin: { describe: () => JSON.parse(game.describe()) } });
  play(game, transfers);
}

window.addEventListener("error", ({ message }) => tell(`Hairpin has stopped: ${message}.`));
start().catch(stop);
