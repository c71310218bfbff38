// Shows the game the player's files without loading them, because a disc image may be 700 MB.

/** It is `browser_files_folder` in src/ui/visitor_wording.h. */
const mountFolder = "/files/";
const blockBytes = 2 ** 20;
const maxCachedBlocks = 16;
const inputOutputError = 29;

/** @typedef {{path: string, file: File}} Entry The path is relative to what was chosen. */

/**
 * The game reads its files synchronously, and on the main thread only this old API can do that.
 * @param {Blob} blob
 */
function readNow(blob) {
  // The extra byte keeps the browser from taking the first ones for a byte-order mark.
  const address = URL.createObjectURL(new Blob(["-", blob]));
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    const text = request.responseText;
    if (text.length !== blob.size + 1) throw new Error("the file has changed or gone");
    const bytes = new Uint8Array(blob.size);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = text.charCodeAt(index + 1);
    return bytes;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * The same files get the same folder, so a disc that is chosen twice is listed once. This is FNV-1a.
 * @param {Entry[]} entries
 */
function folderFor(entries) {
  const text = entries.map(({ path, file }) => `${path} ${file.size} ${file.lastModified}`).sort().join();
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; ++index) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return mountFolder + (hash >>> 0).toString(16);
}

/** @param {string} path It is in a mounted folder, which is the result. */
export const mountOf = (path) => path.split("/", 3).join("/");

export class Mounts {
  /** @param {import("./engine.js").FileSystem} fileSystem */
  constructor(fileSystem) {
    this.fileSystem = fileSystem;
    /** @type {Map<string, Entry[]>} */
    this.folders = new Map();
    /** @type {{file: File, index: number, bytes: Uint8Array}[]} The most recently used is last. */
    this.blocks = [];
  }

  /**
   * @param {Entry[]} entries
   * @returns {string[]} The result has the paths of the files and folders at their top level.
   */
  add(entries, folder = folderFor(entries)) {
    this.folders.set(folder, entries);
    for (const { path, file } of entries) this.addFile(`${folder}/${path}`, file);
    return [...new Set(entries.map(({ path }) => `${folder}/${path.split("/")[0]}`))];
  }

  /**
   * @param {string} path
   * @param {File} file
   */
  addFile(path, file) {
    const { fileSystem } = this;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const node = fileSystem.analyzePath(path).object || fileSystem.create(path, 0o444);
    node.usedBytes = file.size;
    node.stream_ops = {
      ...node.stream_ops,
      read: (_stream, heap, offset, length, position) => {
        const end = Math.min(position + length, file.size);
        for (let at = position; at < end; ) {
          const start = at % blockBytes;
          const piece = this.block(file, Math.floor(at / blockBytes)).subarray(start, start + end - at);
          heap.set(piece, offset + at - position);
          at += piece.length;
        }
        return Math.max(end - position, 0);
      },
    };
  }

  /**
   * @param {File} file
   * @param {number} index
   */
  block(file, index) {
    const found = this.blocks.findIndex((block) => block.file === file && block.index === index);
    let block;
    try {
      block =
        found >= 0
          ? this.blocks.splice(found, 1)[0]
          : { file, index, bytes: readNow(file.slice(index * blockBytes, (index + 1) * blockBytes)) };
    } catch (error) {
      console.info(error);
      throw new this.fileSystem.ErrnoError(inputOutputError);
    }
    if (this.blocks.push(block) > maxCachedBlocks) this.blocks.shift();
    return block.bytes;
  }
}
