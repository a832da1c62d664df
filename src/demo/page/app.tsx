import { useState } from 'preact/hooks';
import type { Form, Seat } from '../protocol.ts';
import { Channel } from './chat/channel.tsx';
import { FormDialog } from './chat/form.tsx';
import { Composer } from './composer/composer.tsx';
import { CLOSED, send, useView } from './connection.ts';
import { Guide } from './guide.tsx';
import { Header, Sidebar } from './navigation.tsx';
import { type Table, TableContext } from './table.ts';

export function App() {
  const [chosen, setChosen] = useState<Seat>();
  const [form, setForm] = useState<Form>();
  const [problem, setProblem] = useState<string>();
  const [sought, setSought] = useState<Table['sought']>();
  const { view, closed } = useView(chosen);
  if (!view) return closed ? <p class="problem">{CLOSED}</p> : null;

  const seat = chosen ?? view.seat;
  const table: Table = {
    view,
    seat,
    sought,
    complain: setProblem,
    sit(change) {
      setChosen({ ...seat, ...change });
      setProblem(undefined);
      setSought(undefined);
    },
    seek(channelId, postId) {
      table.sit({ channelId });
      setSought({ postId });
    },
    async act(action, { files, from = seat } = {}) {
      table.sit(from);
      const outcome = await send(from, action, files);
      setProblem(outcome.problem);
      if (outcome.form) setForm(outcome.form);
      return outcome;
    },
  };

  return (
    <TableContext.Provider value={table}>
      <div class="app">
        <Header />
        <Sidebar />
        <Guide />
        <Channel />
        <Composer problem={closed ? CLOSED : problem} />
      </div>
      {form && <FormDialog key={form.id} form={form} onClose={() => setForm(undefined)} />}
    </TableContext.Provider>
  );
}
