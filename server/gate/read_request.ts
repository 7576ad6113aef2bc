import { detectLanguage, type Language } from "../language/detect_language.ts";
import type { Turn } from "./gate_context.ts";

export function readRequest(turns: readonly Turn[]): { language: Language; agreed: ReadonlySet<string> } {
  return { language: detectLanguage(turns.map(({ text }) => text)), agreed: new Set() };
}
