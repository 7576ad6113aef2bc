export const MESSAGE_BYTES = 4 * 1024 * 1024;
export const MESSAGE_NESTING = 64;
