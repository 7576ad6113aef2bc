/// <reference lib="dom" />
import { useEffect, useState } from "preact/hooks";

/** Takes a file dropped anywhere on the page, and tells whether one is being dragged over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Entering a child comes before leaving its parent, so the count is zero only outside the page.
    let depth = 0;
    const on = (
      type: "dragenter" | "dragover" | "dragleave" | "drop",
      act: (files: FileList) => unknown,
    ): void =>
      addEventListener(type, (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer.files);
        setDragging(depth > 0);
      }, { signal: listening.signal });
    on("dragenter", () => depth++);
    on("dragover", () => depth ||= 1);
    on("dragleave", () => depth = Math.max(depth - 1, 0));
    on("drop", (files) => {
      depth = 0;
      if (files[0]) onFile(files[0]);
    });
    return () => listening.abort();
  }, [onFile]);
  return dragging;
}
