// The game's WebSockets and HTTP requests. The game polls them once a frame, so nothing here calls it.

/** A hidden page gets no frames, so a socket closes when this much is waiting. The game then rejoins. */
const maxWaitingBytes = 8 << 20;

/**
 * A browser blocks plain connections from a secure page, except to this machine, and does not say why.
 * @param {string} url
 */
const isBlocked = (url) =>
  location.protocol === "https:" && /^(http|ws):\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(url);
const blockedReason = "has no https address, which this page needs";

class Socket {
  /**
   * @param {string} url
   * @param {number} maxBytes A larger message closes the socket.
   */
  constructor(url, maxBytes) {
    /** @type {Uint8Array[]} */
    this.messages = [];
    this.waitingBytes = 0;
    this.isClosed = false;
    /** It follows the host's name in a message, if the reason is known. */
    this.failure = isBlocked(url) ? blockedReason : "";
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      this.isClosed = true;
      return;
    }
    this.socket.binaryType = "arraybuffer";
    this.socket.onclose = () => this.close();
    this.socket.onmessage = ({ data }) => {
      if (this.isClosed || !(data instanceof ArrayBuffer)) return;
      this.waitingBytes += data.byteLength;
      if (data.byteLength > maxBytes || this.waitingBytes > maxWaitingBytes) this.close();
      else this.messages.push(new Uint8Array(data));
    };
  }

  take() {
    this.waitingBytes = 0;
    return this.messages.splice(0);
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(bytes.slice());
  }

  close() {
    this.isClosed = true;
    if (this.socket) this.socket.close();
  }
}

class Request {
  /**
   * @param {string} url
   * @param {Uint8Array} body With none, the request is a GET.
   * @param {number} maxBytes
   * @param {number} timeoutS
   */
  constructor(url, body, maxBytes, timeoutS) {
    /** @type {{status: number, body: Uint8Array | string} | null} */
    this.response = null;
    this.aborter = new AbortController();
    const timer = setTimeout(() => this.fail("it did not answer in time"), timeoutS * 1000);
    this.fetch(url, body.slice(), maxBytes)
      .catch(() => this.fail(isBlocked(url) ? `it ${blockedReason}` : "it cannot be reached; there may be no network"))
      .finally(() => clearTimeout(timer));
  }

  /**
   * @param {string} url
   * @param {Uint8Array} body
   * @param {number} maxBytes
   */
  async fetch(url, body, maxBytes) {
    // With no headers of its own, a request to another club needs no CORS preflight.
    const response = await fetch(url, {
      ...(body.length > 0 ? { method: "POST", body } : {}),
      cache: "no-store",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: this.aborter.signal,
    });
    const chunks = [];
    if (response.body) {
      const reader = response.body.getReader();
      let size = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        size += chunk.value.length;
        if (size > maxBytes) return this.fail(`its answer is larger than ${maxBytes >> 20} MB`);
        chunks.push(chunk.value);
      }
    }
    this.response = { status: response.status, body: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
  }

  /** @param {string} why */
  fail(why) {
    if (!this.response) this.response = { status: 0, body: why };
    this.aborter.abort();
  }

  cancel() {
    if (!this.response) this.fail("it was cancelled");
  }
}

/** @type {import("./engine.js").Network} */
export const network = {
  connect: (url, maxBytes) => new Socket(url, maxBytes),
  request: (url, body, maxBytes, timeoutS) => new Request(url, body, maxBytes, timeoutS),
};
