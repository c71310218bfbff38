// A hidden page gets no frames, and its timers fire once a second at most. A worker's are not slowed.
setInterval(() => postMessage(null), 20);
