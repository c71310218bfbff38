// What the page's address says about its club, and the links that a player shares.

/** It has no slash at its end. A club may be in a folder of its site. */
const address = new URL(".", location.href).href.replace(/\/$/, "");

/**
 * @param {URLSearchParams} query
 * @returns {import("./engine.js").ClubLink}
 */
export function readClubLink(query) {
  return {
    address,
    // `hairpin serve` adds this element. The same files on a plain web server have no club behind them.
    isClub: document.querySelector('meta[name="hairpin-club"]') !== null,
    room: query.get("room") || "",
    run: query.get("run") || "",
    watches: query.has("watch"),
  };
}

/** Returns a shared stage's code, and removes it from the address so that a reload does not open it again. */
export function takeCodeFromAddress() {
  const code = location.hash.slice(1);
  if (!/hp\d-/i.test(code)) return "";
  history.replaceState(null, "", location.pathname + location.search);
  return code;
}

let shownLink = "unknown";

/**
 * Keeps the room's code in the address bar, so that a reload rejoins it.
 * @param {string} link It is empty outside a room.
 */
export function showRoomInAddress(link) {
  if (link === shownLink) return;
  shownLink = link;
  const url = new URL(location.href);
  const code = link.startsWith(`${address}/?`) && new URL(link).searchParams.get("room");
  if (code) url.searchParams.set("room", code);
  else url.searchParams.delete("room");
  // A run's link has been followed by now, and a reload should not start its race again.
  for (const name of ["run", "watch"]) url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(null, "", url.href);
}

/**
 * @param {string} text
 * @param {(text: string) => void} show
 */
export function copyText(text, show) {
  // The Clipboard API needs HTTPS, which a club on a home network may not have.
  const copyBySelection = () => {
    const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text }));
    field.select();
    if (!document.execCommand("copy")) show(`This browser did not let the game copy it: ${text}`);
    field.remove();
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(copyBySelection);
  else copyBySelection();
}
