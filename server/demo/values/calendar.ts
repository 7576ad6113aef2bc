const MINUTE_MS = 60_000;
/** Every city of the demo keeps Moscow time. */
const OFFSET = "+03:00";
const OFFSET_MS = 180 * MINUTE_MS;

/** `time` is HH:MM. */
export function timestamp(date: string, time: string): string {
  return `${date}T${time}:00${OFFSET}`;
}

export function addMinutes(moment: string, minutes: number): string {
  return new Date(Date.parse(moment) + OFFSET_MS + minutes * MINUTE_MS).toISOString().slice(0, -5) + OFFSET;
}

export function durationLabel(minutes: number): string {
  const parts = [[Math.floor(minutes / 60), "ч"], [minutes % 60, "мин"]] as const;
  return parts.filter(([amount]) => amount > 0).map((part) => part.join(" ")).join(" ");
}
