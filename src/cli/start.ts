import { refuse } from '../engine/refusal.ts';
import { startPulse } from './health.ts';
import { requireToken, type Settings } from './settings.ts';
import { stopSignal } from './signals.ts';

export async function start(settings: Settings): Promise<void> {
  requireToken(settings);
  const stopped = stopSignal();
  const { startBot } = await import('./bot.ts');
  const bot = await Promise.race([startBot(settings), stopped]);
  if (!bot) return;
  console.log(`Sawbones is connected. Invite it to a server:\n${bot.inviteUrl}`);

  const stopPulse = startPulse(settings, bot.isConnected);
  const cause = await Promise.race([stopped, bot.lost]);
  stopPulse();
  await bot.stop();
  if (cause) refuse(cause);
}
