import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { heardCommand, newBot, test } from './rig.ts';

test('a wrong token is refused by the API and by the gateway', async ({ discord }) => {
  await expect(newBot(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(discord.gateway.url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
  expect(discord.refusals).toHaveLength(2);
});

test('a web page can’t open the gateway', async ({ discord }) => {
  const socket = new WebSocket(discord.gateway.url, { origin: 'https://example.com' });
  await expect(once(socket, 'open')).rejects.toThrow('403');
});

test('after a dropped connection the bot resumes, and hears what it missed', async ({ discord, ana, bot }) => {
  const resumed = discord.gateway.drop();
  const missed = ana.slash('ping');
  const [command] = await Promise.all([heardCommand(bot), resumed]);
  expect(command.id).toBe(missed.id);
  expect(discord.gateway.logins).toBe(1);
});

test('a redelivery is the same interaction again', async ({ discord, ping, bot }) => {
  const { exchange, command } = await ping();
  discord.redeliver(exchange);
  expect(await heardCommand(bot)).toMatchObject({ id: command.id, token: command.token });
});

test('discord.js tells an outage from a removal', async ({ discord, ana, bot }) => {
  const events: string[] = [];
  bot.on(Events.GuildUnavailable, () => events.push('outage')).on(Events.GuildDelete, () => events.push('removal'));
  discord.outage(ana.guild);
  discord.invite(ana.guild);
  discord.removeFrom(ana.guild);
  await discord.gateway.flush();
  expect(events).toEqual(['outage', 'removal']);
});

test('a thread that was never announced is known only from its interactions', async ({ discord, ana, bot }) => {
  const announced = ana.guild.addThread('new', ana.channel);
  const quiet = ana.guild.addThread('old', ana.channel, { announced: false });
  await discord.gateway.flush();
  expect([announced, quiet].map(({ id }) => bot.channels.cache.has(id))).toEqual([true, false]);
  ana.in(quiet).slash('ping');
  expect((await heardCommand(bot)).channel).toMatchObject({ id: quiet.id, parentId: ana.channel.id });
});
