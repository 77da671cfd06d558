// JavaScript tells WebAssembly of unused objects only between tasks, so a loop would fill its
// memory. Instead, whenever it has grown by so much, everything in it is packed into bytes, which
// the garbage collector frees like any others. What is still in use is unpacked on its next use.

import { allocatedBytes } from "./generated/hanoi.js";

const GROWTH = 32 * 2 ** 20;

interface Packable {
  toBytes(): Uint8Array;
  free(): void;
}

const unpacked = new Set<Held<Packable>>();
let limit = GROWTH;

/** @internal An object of the solver's, which nobody has to free. */
export class Held<Core extends Packable> {
  #state: Core | Uint8Array;
  readonly #unpack: (bytes: Uint8Array) => Core;

  constructor(core: Core, unpack: (bytes: Uint8Array) => Core) {
    this.#state = core;
    this.#unpack = unpack;
    this.#makeRoom();
  }

  /** It must not be kept: the use of any other object may free it. */
  get core(): Core {
    if (this.#state instanceof Uint8Array) this.#state = this.#unpack(this.#state);
    this.#makeRoom();
    return this.#state;
  }

  #makeRoom(): void {
    if (allocatedBytes() > limit) {
      for (const other of unpacked) if (other !== this) other.#pack();
      limit = allocatedBytes() + GROWTH;
    }
    unpacked.add(this);
  }

  #pack(): void {
    const core = this.#state as Core;
    this.#state = core.toBytes();
    core.free();
    unpacked.delete(this);
  }
}
