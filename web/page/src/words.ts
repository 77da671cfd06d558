import { letter } from "#hanoi/argument.ts";
import type { Move } from "#hanoi/move.ts";

export { letter };

/** `1,023`. */
export function grouped(amount: number | bigint | string): string {
  return BigInt(amount).toLocaleString("en");
}

/** `1 move`, `1,023 moves`. */
export function counted(amount: number | bigint | string, noun: string): string {
  return `${grouped(amount)} ${noun}${BigInt(amount) === 1n ? "" : "s"}`;
}

/** `disk 1 from A to C`. */
export function described({ disk, source, target }: Move): string {
  return `disk ${disk} from ${letter(source)} to ${letter(target)}`;
}

/** One of the solver's messages, with a capital and a full stop. */
export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
