import { useEffect, useState } from 'preact/hooks';
import type { Action, Outcome, Seat, View } from '../protocol.ts';

export type Files = Record<string, File>;

export const CLOSED = 'The practice table has closed. Start it again, then reload this page.';

export async function send(seat: Seat, action: Action, files: Files = {}): Promise<Outcome> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ seat, action }));
  for (const [option, file] of Object.entries(files)) body.set(option, file);
  try {
    return await (await fetch('/act', { method: 'POST', body })).json();
  } catch {
    return { problem: CLOSED };
  }
}

/** What a seat sees, kept up to date. With no seat, the server picks one. */
export function useView(seat?: Seat): { view?: View; closed: boolean } {
  const [view, setView] = useState<View>();
  const [closed, setClosed] = useState(false);
  const query = String(new URLSearchParams({ ...seat }));

  useEffect(() => {
    const views = new EventSource(`/views?${query}`);
    views.onmessage = ({ data }) => setView(JSON.parse(data));
    views.onopen = () => setClosed(false);
    views.onerror = () => setClosed(true);
    return () => views.close();
  }, [query]);

  return { view, closed };
}
