import { pino } from 'pino';
import { startDemo } from '../demo/demo.ts';
import { startBot } from './bot.ts';
import { stopSignal } from './signals.ts';

export async function demo(port?: number): Promise<void> {
  const stopped = stopSignal();
  const table = await startDemo({
    port,
    startBot: (settings) => startBot({ ...settings, logger: pino({ level: 'warn' }) }),
  });
  console.log(
    `The practice table is ready. Open it in your browser:\n${table.url}\nNothing here is kept. Ctrl+C stops it.`,
  );
  await stopped;
  await table.stop();
}
