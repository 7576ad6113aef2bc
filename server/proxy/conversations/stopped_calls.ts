import type { Store } from "../../store/port.ts";
import { digest } from "./ids.ts";

const REPEAT_WINDOW_MS = 60_000;

/** Remembers stops for the repeat rule where no words are known. `owner` is a session, a handle or an address. */
export class StoppedCalls {
  /** `stores` are asked in turn; one in this process keeps the rule working while a shared one is down. */
  constructor(private readonly stores: readonly Store[]) {}

  async add(owner: string, callHash: string, client: string): Promise<void> {
    const key = keyOf(owner, callHash);
    await Promise.allSettled(this.stores.map((store) => store.setValue(key, "1", REPEAT_WINDOW_MS, client)));
  }

  async has(owner: string, callHash: string): Promise<boolean> {
    for (const store of this.stores) {
      if (await store.getValue(keyOf(owner, callHash)).catch(() => undefined)) return true;
    }
    return false;
  }
}

function keyOf(owner: string, callHash: string): string {
  return `stopped:1:${digest(`${owner}\n${callHash}`)}`;
}
