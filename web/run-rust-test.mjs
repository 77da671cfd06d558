// Runs a Rust test program that was built for bare WebAssembly. It can print nothing, but a failed
// test traps, and the stack trace names it.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
