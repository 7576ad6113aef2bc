import type { Store } from "../../store/port.ts";
import { digest } from "./ids.ts";

const REPEAT_WINDOW_MS = 60_000;

/** Remembers stops for the repeat rule where there is no conversation to remember them in. */
export class StoppedCalls {
  /** `stores` are asked in turn; one in this process keeps the rule working while a shared one is down. */
  constructor(private readonly stores: readonly Store[]) {}

  async add(address: string, callHash: string): Promise<void> {
    const key = keyOf(address, callHash);
    await Promise.allSettled(this.stores.map((store) => store.setValue(key, "1", REPEAT_WINDOW_MS)));
  }

  async has(address: string, callHash: string): Promise<boolean> {
    for (const store of this.stores) {
      if (await store.getValue(keyOf(address, callHash)).catch(() => undefined)) return true;
    }
    return false;
  }
}

function keyOf(address: string, callHash: string): string {
  return `stopped:1:${digest(`${address}\n${callHash}`)}`;
}
