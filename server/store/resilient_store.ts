import { type Store, StoreError } from "./port.ts";

/** Connects to a store. `lost` is for a connection that has ended and will not come back by itself. */
export type OpenStore = (lost: (cause?: unknown) => void) => Promise<Store>;

export interface ResilientStoreOptions {
  /** Told when the store fails, and when it takes a write again. No cause quotes a secret. */
  readonly onChange: (state: "down" | "up", cause?: string) => void;
  readonly timeoutMs?: number;
  readonly probeEveryMs?: number;
}

export class StoreTimeout extends StoreError {}

/** Each this many characters of a write add one more timeout to its time. */
const CHARACTERS_PER_TIMEOUT = 1_000_000;
/** A body's size is not known before it is read, and a check reads many at once. */
const BODY_TIMEOUTS = 2.5;
const LONGEST_CAUSE = 300;

/**
 * A shared store that is opened in the background and reopened when lost. After any failure it is down until it
 * takes a write. If a call timed out, the others fail at once meanwhile, so a store that hangs costs one wait.
 */
export function resilientStore(open: OpenStore, options: ResilientStoreOptions): Store {
  const { onChange, timeoutMs = 2_000, probeEveryMs = 1_000 } = options;
  let connection: Promise<Store> | undefined;
  let probeTimer: ReturnType<typeof setTimeout> | undefined;
  let hanging = false;
  let down = false;
  let closed = false;

  function markDown(cause: string): void {
    if (closed || down) return;
    down = true;
    onChange("down", cause);
    probeTimer = setTimeout(probe, hanging ? 0 : probeEveryMs);
  }

  function markUp(): void {
    if (closed || !down) return;
    [down, hanging] = [false, false];
    clearTimeout(probeTimer);
    onChange("up");
  }

  /** A write, since a store that is full or has become a replica still reads. */
  function probe(): void {
    attempt((store) => store.setValue("probe", "", timeoutMs), 1).then(markUp, (error: unknown) => {
      hanging = error instanceof StoreTimeout;
      clearTimeout(probeTimer);
      if (!closed) probeTimer = setTimeout(probe, probeEveryMs);
    });
  }

  function connect(): Promise<Store> {
    if (connection) return connection;
    const opening: Promise<Store> = connection = open((cause) => {
      if (cause !== undefined) markDown(causeOf(cause));
      void drop(opening);
    });
    opening.catch((error: unknown) => {
      markDown(causeOf(error));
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
      return await within(timeouts * timeoutMs, current.then(use));
    } catch (error) {
      const failure = error instanceof StoreError ? error : new StoreError(causeOf(error), { cause: error });
      if (failure instanceof StoreTimeout) {
        hanging = true;
        // A peer that vanished leaves its socket open, so the probe must not wait on the same one.
        void drop(current);
      }
      markDown(failure.message);
      throw failure;
    }
  }

  function call<Value>(use: (store: Store) => Promise<Value>, timeouts = 1): Promise<Value> {
    if (closed) return Promise.reject(new StoreError("The store is closed."));
    return hanging ? Promise.reject(new StoreTimeout("The store is not answering.")) : attempt(use, timeouts);
  }

  const timeoutsFor = (text = ""): number => 1 + text.length / CHARACTERS_PER_TIMEOUT;

  // Now, so that a wrong address or password is in the log before the first call.
  void connect();
  return {
    append: (conversation, entry, body, owner) =>
      call((store) => store.append(conversation, entry, body, owner), timeoutsFor(body)).then(markUp),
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
    const timer = setTimeout(() => reject(new StoreTimeout(`No answer in ${Math.round(ms)} ms.`)), ms);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** A name with several addresses fails with an `AggregateError` that has no message of its own. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causeOf).join("; ");
  const message = error instanceof Error ? error.message : String(error);
  // Redis may quote a command's arguments, which in format 1 are secrets.
  return message.replace(/with args beginning.*/s, "").slice(0, LONGEST_CAUSE);
}
