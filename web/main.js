// Loads the WebAssembly module, and runs the requestAnimationFrame loop.
import { AudioOutput } from "./audio.js";
import { RememberedDiscs } from "./discs.js";
import { Downloads } from "./downloads.js";
import makeEngine from "./engine.js";
import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { copyText, readClubLink, showRoomInAddress, takeCodeFromAddress } from "./links.js";
import { Mounts } from "./mounts.js";
import { network } from "./network.js";
import { Picture } from "./picture.js";
import { PointerInput } from "./pointer.js";
import { PageStorage } from "./storage.js";
import { TextField } from "./text_field.js";
import { TouchControls } from "./touch.js";
import { Transfers } from "./transfers.js";
import { Voices } from "./voices.js";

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

/** @returns {Promise<ArrayBuffer>} */
export async function downloadProgram() {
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
 * @param {RememberedDiscs} discs
 * @param {(error: Error) => void} stop
 */
function play(game, transfers, discs, stop) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const picture = new Picture(canvas, game, showMessage);
  const keyboard = new Keyboard();
  const pointer = new PointerInput(canvas, () => {
    if (["menus", "editor"].includes(document.body.dataset.shows ?? "")) guarded(() => advance(0));
  });
  const touch = new TouchControls(element("touch"), keyboard, showBriefly);
  const field = new TextField(/** @type {HTMLFormElement} */ (element("entry")), canvas, keyboard);
  const gamepads = new Gamepads();
  const audio = new AudioOutput();
  const voices = new Voices(showBriefly);
  const setFullScreen = fullScreenSwitch(game);

  /** @param {number} elapsedMs */
  function takeDevices(elapsedMs) {
    const controllers = gamepads.take();
    if (controllers.some(({ pressed }) => pressed.includes(true))) touch.setShown(false);
    const keys = keyboard.take();
    return {
      ...keys,
      focusLost: keys.focusLost || picture.isLost,
      editedText: field.takeEdit(),
      dropped: transfers.takeDropped(),
      pointer: pointer.take(elapsedMs),
      touch: touch.take(),
      controllers,
    };
  }

  let hasStopped = false;
  /** @param {() => void} work */
  function guarded(work) {
    try {
      if (!hasStopped && !game.isDeleted()) work();
    } catch (error) {
      hasStopped = true;
      stop(/** @type {Error} */ (error));
    }
  }

  /** @type {import("./engine.js").Status | undefined} */
  let status;
  /** @param {number} elapsedMs */
  function advance(elapsedMs) {
    status = game.advance(elapsedMs, takeDevices(elapsedMs));
    field.show(status.field);
    discs.follow(status.discs);
    showRoomInAddress(status.room);
    voices.request(game, status.voice);
    gamepads.rumble(status.rumbles);
    setFullScreen(status.fullScreen);
    Object.assign(document.body.dataset, { shows: status.shows, page: status.page });
    document.body.classList.toggle("rewinds", status.offersRewind);
    document.body.classList.toggle("shifts", status.offersGears);
    document.body.classList.toggle("notice", status.showsNotice);
  }

  let lastMs = performance.now();
  /** @param {number} nowMs */
  function elapsedUntil(nowMs) {
    const elapsedMs = Math.max(nowMs - lastMs, 0);
    lastMs += elapsedMs;
    return elapsedMs;
  }

  /** @type {Worker | undefined} */
  let ticker;
  // A hidden page gets no frames, and may be discarded without another event.
  document.addEventListener("visibilitychange", () => {
    if (ticker) ticker.terminate();
    if (!document.hidden) return;
    guarded(() => game.suspend(takeDevices(0)));
    // An online game cannot be paused, and the server would drop a player who fell silent.
    if (!status || !status.isOnline) return;
    ticker = new Worker("ticker.js");
    ticker.onmessage = () => guarded(() => advance(elapsedUntil(performance.now())));
  });
  // Deleting the game saves what quitting would. A page restored from the back/forward cache then
  // has no game, so it reloads.
  window.addEventListener("pagehide", () =>
    guarded(() => {
      game.suspend(takeDevices(0));
      game.delete();
    }),
  );
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  /** @param {number} nowMs */
  const frame = (nowMs) =>
    guarded(() => {
      const elapsedMs = elapsedUntil(nowMs);
      picture.fit(status ? status.quality : "low");
      advance(elapsedMs);
      picture.draw(elapsedMs);
      audio.fill(game, elapsedMs / 1000);
      requestAnimationFrame(frame);
    });
  requestAnimationFrame(frame);
}

/**
 * @param {ArrayBuffer} program
 * @param {(error: Error) => void} stop It tells the player that the game cannot go on.
 */
export async function start(program, stop) {
  const engine = await makeEngine({ wasmBinary: program, printErr: console.info });
  const mounts = new Mounts(engine.FS);
  const transfers = new Transfers(mounts, showBriefly);
  const discs = new RememberedDiscs(mounts, showBriefly);
  const storage = new PageStorage(showBriefly);
  await Promise.all([storage.load(), discs.load().catch(console.info)]);
  if (!storage.canSave) showBriefly("This browser does not let the game store anything, so nothing will be saved.");
  const query = new URLSearchParams(location.search);
  const isLink = ["stage", "room", "run"].some((name) => query.has(name));
  const game = engine.openGame({
    stage: query.get("stage") || "",
    code: takeCodeFromAddress(),
    quality: query.get("quality") || "",
    link: readClubLink(query),
    // A link goes straight to its target, and answers that cannot be saved are not asked for.
    // Tests that are about something else set `skipsWelcome`.
    welcomes: !isLink && storage.canSave && !("skipsWelcome" in window),
    storage,
    network,
    copy: (text) => copyText(text, showBriefly),
    downloads: new Downloads(),
    download: (fileName, bytes) => transfers.download(fileName, bytes),
    pick: (wantsFolder) => transfers.pick(wantsFolder),
  });
  // Tests read the game's state through this hook. It returns a script's `dump`, and where the rows are.
  const describe = () => JSON.parse(game.describe());
  Object.assign(window, { hairpin: { describe, setAutopilot: game.setAutopilot.bind(game) } });
  play(game, transfers, discs, stop);
  // It is offered only over HTTPS and on this machine.
  if (navigator.serviceWorker) navigator.serviceWorker.register("service-worker.js").catch(console.info);
}
