// These types describe the WebAssembly module that is built from src/app/web/main.cpp.

export interface Controller {
  id: string;
  name: string;
  /** A standard gamepad has its buttons and axes in the order of src/input/device_state.h. */
  isPad: boolean;
  /** One that has not been reported is NaN. */
  axes: number[];
  held: boolean[];
  pressed: boolean[];
  /** It is the index of the first of a hat switch's four buttons, or -1. */
  firstHat: number;
}

export interface Pointer {
  x: number;
  y: number;
  moved: boolean;
  clicked: boolean;
  rightClicked: boolean;
  scrolled: number;
  dragged: number;
  held: boolean;
  pressedAt: { x: number; y: number } | null;
  pinch: number;
}

/** Actions are named as in src/input/bindings.h. */
export interface Touch {
  held: string[];
  pressed: string[];
  tilt: number;
  touched: boolean;
}

/** This is one frame's input from every device. Keys are USB HID usage IDs. */
export interface Devices {
  keysHeld: number[];
  keysPressed: number[];
  typed: string;
  pasted: string;
  editedText: string | null;
  dropped: string[];
  pointer: Pointer;
  touch: Touch;
  controllers: Controller[];
  focusLost: boolean;
}

export interface Rumble {
  id: string;
  heavy: number;
  light: number;
}

export interface Field {
  label: string;
  text: string;
  maxLetters: number;
  /** These are its left, top, width and height, in the canvas's pixels. */
  box: number[];
}

export interface Status {
  shows: "loading" | "menus" | "driving" | "editor" | "viewer" | "photo" | "film";
  /** It is the id of the menu's page, or empty. */
  page: string;
  isOnline: boolean;
  /** It is the link of the room that the player is in, or empty. */
  room: string;
  field: Field | null;
  /** These are the paths of the discs that the settings remember. */
  discs: string[];
  quality: "low" | "medium" | "high";
  fullScreen: boolean;
  offersRewind: boolean;
  offersGears: boolean;
  showsNotice: boolean;
  /** The file of the chosen co-driver's voice, which the page is to fetch. */
  voice: string;
  rumbles: Rumble[];
}

export interface Game {
  /** `touchScale` is the number of pixels in a CSS pixel on a phone or a tablet, and otherwise 0. */
  resize(width: number, height: number, touchScale: number): void;
  advance(elapsedMs: number, devices: Devices): Status;
  draw(elapsedMs: number): void;
  /** Call it when the WebGL context has been lost. */
  forgetGraphics(): void;
  /** Returns interleaved stereo samples. */
  sound(frames: number): Int16Array;
  addVoice(fileName: string, bytes: Uint8Array): void;
  setFullScreen(on: boolean): void;
  /** Does what a script's `autopilot` does. */
  setAutopilot(on: boolean): void;
  /** Returns the same JSON as a script's `dump`. */
  describe(): string;
  /** Pauses a run, or saves one that has crossed the finish. Call it when the page is hidden. */
  suspend(devices: Devices): void;
  /** Runs the C++ destructor, which saves what quitting would. */
  delete(): void;
  isDeleted(): boolean;
}

/** The player's files are named by their paths relative to the user's folder. */
export interface Files {
  read(name: string): Uint8Array | null;
  /** Null removes the file. The result is the reason for a failure, or empty on success. */
  write(name: string, bytes: Uint8Array | null): string;
  names(): string[];
}

export interface LandRequest {
  url: string;
  /** If it has a name, the request posts a form with this one field. */
  fieldName: string;
  fieldValue: string;
  maxBytes: number;
  timeoutMs: number;
}

export interface LandAnswer {
  /** It is the reason why no whole answer came, or empty. */
  failure: string;
  status: number;
  body: Uint8Array;
  retryAfterS: number;
}

/** The page's own address, and the parameters in it that concern a club. */
export interface ClubLink {
  address: string;
  isClub: boolean;
  room: string;
  run: string;
  watches: boolean;
}

/** src/platform/web/page_network.cpp polls these sockets and requests. */
export interface Network {
  connect(
    url: string,
    maxBytes: number,
  ): { isClosed: boolean; failure: string; take(): Uint8Array[]; send(bytes: Uint8Array): void; close(): void };
  request(
    url: string,
    body: Uint8Array,
    maxBytes: number,
    timeoutS: number,
  ): { response: { status: number; body: Uint8Array | string } | null; cancel(): void };
}

/** The page gives the game these options and services. */
export interface Page {
  stage: string;
  /** It is the shared stage's code that followed # in the address, or empty. */
  code: string;
  quality: string;
  link: ClubLink;
  /** A new player may be asked for their name, and be offered the first drive. */
  welcomes: boolean;
  storage: Files;
  network: Network;
  copy(text: string): void;
  downloads: import("./downloads.js").Downloads;
  download(fileName: string, bytes: Uint8Array): void;
  pick(wantsFolder: boolean): void;
}

export interface FileNode {
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, heap: Int8Array, offset: number, length: number, position: number): number;
  };
}

/** This is the part of Emscripten's file system that the page uses. */
export interface FileSystem {
  ErrnoError: new (number: number) => Error;
  analyzePath(path: string): { object: FileNode | null };
  create(path: string, mode: number): FileNode;
  mkdirTree(path: string): void;
}

export interface Engine {
  openGame(page: Page): Game;
  FS: FileSystem;
}

export default function makeEngine(options: {
  wasmBinary: ArrayBuffer;
  printErr(line: string): void;
}): Promise<Engine>;
