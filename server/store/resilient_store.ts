import type { Store } from "./port.ts";

/** Connects to a store. `lost` is for a connection that has ended and will not come back by itself. */
export type OpenStore = (lost: () => void) => Promise<Store>;

export interface ResilientStoreOptions {
  /** Told when the store cannot be reached, and when it can again. No cause quotes a key. */
  readonly onChange: (state: "down" | "up", cause?: string) => void;
  readonly timeoutMs?: number;
  readonly probeEveryMs?: number;
}

export class StoreTimeout extends Error {
  override readonly name = "StoreTimeout";
}

/** Each this many characters of a write add one more timeout to its time. */
const CHARACTERS_PER_TIMEOUT = 1_000_000;
/** A body's size is not known before it is read, and a check reads many at once. */
const BODY_TIMEOUTS = 2.5;

/**
 * A shared store that is opened in the background and reopened when lost. Once a call has timed out, every call
 * fails at once until a probe gets an answer, so a store that hangs costs one wait and not one for each step.
 */
export function resilientStore(open: OpenStore, options: ResilientStoreOptions): Store {
  const { onChange, timeoutMs = 2_000, probeEveryMs = 1_000 } = options;
  let connection: Promise<Store> | undefined;
  let probeTimer: ReturnType<typeof setTimeout> | undefined;
  let hanging = false;
  let reportedDown = false;
  let closed = false;

  function report(cause: string | undefined): void {
    if (closed || reportedDown === (cause !== undefined)) return;
    reportedDown = cause !== undefined;
    onChange(reportedDown ? "down" : "up", cause);
  }

  function connect(): Promise<Store> {
    if (connection) return connection;
    const opening: Promise<Store> = connection = open(() => void drop(opening));
    opening.catch((error: unknown) => {
      report(causeOf(error));
      void drop(opening);
    });
    return opening;
  }

  async function drop(ended: Promise<Store> | undefined): Promise<void> {
    if (connection !== ended) return;
    connection = undefined;
    await ended?.then((store) => store.close()).catch(() => {});
  }

  async function attempt<Value>(use: (store: Store) => Promise<Value>, timeouts: number): Promise<Value> {
    const current = connect();
    try {
      const value = await within(timeouts * timeoutMs, current.then(use));
      report(undefined);
      return value;
    } catch (error) {
      if (error instanceof StoreTimeout) giveUpOn(current);
      throw error;
    }
  }

  function giveUpOn(silent: Promise<Store>): void {
    report(`No answer in ${timeoutMs} ms.`);
    // A peer that vanished leaves its socket open, so the probe must not wait on the same one.
    void drop(silent);
    if (hanging) return;
    hanging = true;
    probe();
  }

  function probe(): void {
    if (closed) return;
    attempt((store) => store.getValue("probe"), 1).then(
      () => hanging = false,
      () => closed || (probeTimer = setTimeout(probe, probeEveryMs)),
    );
  }

  function call<Value>(use: (store: Store) => Promise<Value>, timeouts = 1): Promise<Value> {
    if (closed) return Promise.reject(new Error("The store is closed."));
    return hanging ? Promise.reject(new StoreTimeout("The store is not answering.")) : attempt(use, timeouts);
  }

  const timeoutsFor = (text = ""): number => 1 + text.length / CHARACTERS_PER_TIMEOUT;

  // Now, so that a wrong address or password is in the log before the first call.
  void connect();
  return {
    append: (conversation, entry, body) =>
      call((store) => store.append(conversation, entry, body), timeoutsFor(body)),
    read: (conversation) => call((store) => store.read(conversation)),
    readBody: (id) => call((store) => store.readBody(id), BODY_TIMEOUTS),
    setValue: (key, value, ttlMs) => call((store) => store.setValue(key, value, ttlMs), timeoutsFor(value)),
    getValue: (key) => call((store) => store.getValue(key)),
    close(): Promise<void> {
      closed = true;
      clearTimeout(probeTimer);
      return within(timeoutMs, drop(connection)).catch(() => {});
    },
  };
}

function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StoreTimeout("The store did not answer in time.")), ms);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** A name with several addresses fails with an `AggregateError` that has no message of its own. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causeOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
