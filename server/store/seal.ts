import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import { deflate, inflate } from "./deflate.ts";

const NONCE_BYTES = 12;

/** What a secret opens: the place in the store, and the texts there. Neither gives the secret or the other away. */
export class Seal {
  readonly name: string;
  readonly #keyBytes: Uint8Array<ArrayBuffer>;
  #key: Promise<CryptoKey> | undefined;

  constructor(kind: "conversation" | "body" | "value", secret: string) {
    const derive = (use: string): Buffer => createHmac("sha256", secret).update(`${kind} ${use}`).digest();
    this.name = derive("name").toString("base64url", 0, 15);
    this.#keyBytes = new Uint8Array(derive("key"));
  }

  /** Deflated, since nothing can be once it is sealed; then AES-256-GCM under a random nonce, in Base64. */
  async close(text: string): Promise<string> {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const sealed = await crypto.subtle.encrypt(
      { name: "AES-GCM", iv },
      await this.#cryptoKey(),
      deflate(text),
    );
    return Buffer.concat([iv, new Uint8Array(sealed)]).toString("base64");
  }

  /** `undefined` for a text that was altered, or sealed with another secret. */
  async open(sealed: string): Promise<string | undefined> {
    const bytes = Buffer.from(sealed, "base64");
    const algorithm = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
    const opened = await crypto.subtle.decrypt(
      algorithm,
      await this.#cryptoKey(),
      bytes.subarray(NONCE_BYTES),
    )
      .catch(() => undefined);
    return opened && inflate(new Uint8Array(opened));
  }

  #cryptoKey(): Promise<CryptoKey> {
    return this.#key ??= crypto.subtle.importKey("raw", this.#keyBytes, "AES-GCM", false, [
      "encrypt",
      "decrypt",
    ]);
  }
}
