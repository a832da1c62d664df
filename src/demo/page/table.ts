import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action, Outcome, Seat, View } from '../protocol.ts';
import type { Files } from './connection.ts';

export interface Table {
  view: View;
  /** Runs ahead of `view.seat` for the moment after a switch. */
  seat: Seat;
  sit(seat: Partial<Seat>): void;
  /** Sends an action, then opens the form or shows the problem that comes back. */
  act(action: Action, more?: { files?: Files; from?: Seat }): Promise<Outcome>;
  complain(problem: string): void;
  /** The post that a link last led to. Following the link again gives a new object. */
  sought?: { postId: string };
  seek(channelId: string, postId: string): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component belongs inside the App.');
  return table;
}
