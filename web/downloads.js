/** @typedef {import("./engine.js").LandRequest} LandRequest */
/** @typedef {import("./engine.js").LandAnswer} LandAnswer */

const maxAtOnce = 4;

/** @param {LandRequest} request */
const keyOf = ({ fieldName, url, fieldValue }) => `${fieldName} ${url} ${fieldValue}`;
/** @param {string} failure */
const failed = (failure) => ({ failure, status: 0, body: new Uint8Array(), retryAfterS: 0 });

/** Fetches the elevation and the map round a route, and holds each answer until the game takes it. */
export class Downloads {
  constructor() {
    /** @type {Map<string, LandRequest>} */
    this.waiting = new Map();
    /** @type {Map<string, AbortController>} */
    this.running = new Map();
    /** @type {Map<string, LandAnswer>} */
    this.answers = new Map();
    this.arrivedBytes = 0;
  }

  /** @param {LandRequest} request */
  request(request) {
    const key = keyOf(request);
    if (this.answers.has(key) || this.running.has(key)) return;
    this.waiting.set(key, request);
    // The game may yet find that a service has asked it to wait.
    Promise.resolve().then(() => this.startWaiting());
  }

  /**
   * @param {LandRequest} request
   * @returns {LandAnswer | null} It is null until the answer has come.
   */
  take(request) {
    const answer = this.answers.get(keyOf(request));
    if (!answer) {
      this.request(request);
      return null;
    }
    this.answers.delete(keyOf(request));
    if (answer.failure || answer.status >= 429) {
      // The game gives up or waits now, and its next attempt must not find the same trouble stored.
      // The other service's answer stays, or the two would be asked in turn for ever.
      this.waiting.clear();
      for (const [key, { status }] of this.answers)
        if (status !== 200 && key.startsWith(`${request.fieldName} `)) this.answers.delete(key);
    }
    return answer;
  }

  requestsLeft() {
    return this.waiting.size + this.running.size;
  }

  cancel() {
    this.waiting.clear();
    for (const controller of this.running.values()) controller.abort();
    this.running.clear();
    this.arrivedBytes = 0;
  }

  startWaiting() {
    for (const [key, request] of this.waiting) {
      if (this.running.size === maxAtOnce) return;
      this.waiting.delete(key);
      this.run(key, request);
    }
  }

  /**
   * @param {string} key
   * @param {LandRequest} request
   */
  async run(key, request) {
    const controller = new AbortController();
    this.running.set(key, controller);
    const timer = setTimeout(() => controller.abort(), request.timeoutMs);
    const answer = await this.fetch(request, controller.signal).catch(() =>
      failed(controller.signal.aborted ? "it took too long to answer" : "it cannot be reached"),
    );
    clearTimeout(timer);
    if (this.running.get(key) !== controller) return;
    this.running.delete(key);
    this.answers.set(key, answer);
    if (answer.failure || answer.status >= 429) {
      for (const other of this.waiting.keys()) this.answers.set(other, answer);
      this.waiting.clear();
    }
    this.startWaiting();
  }

  /**
   * @param {LandRequest} request
   * @param {AbortSignal} signal
   * @returns {Promise<LandAnswer>}
   */
  async fetch({ url, fieldName, fieldValue, maxBytes }, signal) {
    const form = fieldName ? { method: "POST", body: new URLSearchParams({ [fieldName]: fieldValue }) } : {};
    const response = await fetch(url, { ...form, signal, credentials: "omit", referrerPolicy: "origin" });
    const reader = (response.body || new Blob().stream()).getReader();
    const chunks = [];
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      size += chunk.value.length;
      this.arrivedBytes += chunk.value.length;
      if (size > maxBytes) return reader.cancel().then(() => failed("its answer is too large"));
    }
    const body = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const retryAfterS = Math.min(parseInt(response.headers.get("Retry-After") || "", 10) || 0, 24 * 3600);
    return { failure: "", status: response.status, body, retryAfterS };
  }
}
