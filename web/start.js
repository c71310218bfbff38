// The page's entry point. It imports the rest, so that it can offer to try again if any of it fails.

let hasFailed = false;

/** @param {string} text */
function fail(text) {
  if (hasFailed) return;
  hasFailed = true;
  document.body.dataset.shows = "failure";
  /** @type {HTMLElement} */ (document.getElementById("failure")).textContent = text;
  const retry = /** @type {HTMLElement} */ (document.getElementById("retry"));
  retry.addEventListener("click", () => location.reload());
  retry.focus();
}

/** @param {Error} error */
function stop(error) {
  console.error(error);
  fail(`Hairpin has stopped: ${error.message}.`);
}

async function downloadAndStart() {
  let downloaded;
  try {
    const main = await import("./main.js");
    downloaded = { main, program: await main.downloadProgram() };
  } catch (error) {
    console.info(error);
    fail("The game could not be downloaded. Check your connection.");
    return;
  }
  await downloaded.main.start(downloaded.program, stop);
}

downloadAndStart().catch(stop);
