const ABSOLUTE: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const SECONDS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };
const UNITS = Object.keys(SECONDS) as (keyof typeof SECONDS)[];

/** `style` is the letter of Discord's `<t:…:R>`. */
export function formatTime(date: Date, style = 'f'): string {
  if (style !== 'R') return date.toLocaleString(undefined, ABSOLUTE[style]);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const unit = UNITS.find((it) => Math.abs(seconds) >= SECONDS[it]) ?? 'second';
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / SECONDS[unit]), unit);
}
