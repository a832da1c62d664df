import { once } from 'node:events';
import { get } from 'node:http';
import { PermissionFlagsBits as Can, Routes } from 'discord.js';
import { expect } from 'vitest';
import { test } from './rig.ts';

const hello = { body: { content: 'Hello' } };

test('commands come back with Discord’s fields added and its defaults dropped', async ({ bot, discord }) => {
  const commands = await bot.rest.get(Routes.applicationCommands(discord.user.id));
  expect(commands).toContainEqual(
    expect.objectContaining({ name: 'ping', type: 1, nsfw: false, application_id: discord.user.id }),
  );
  expect(JSON.stringify(commands)).not.toContain('"required":false');
});

test('the bot can look up its servers, their channels and itself', async ({ bot, ana: { guild }, discord }) => {
  expect(await bot.rest.get(Routes.userGuilds())).toMatchObject([{ id: guild.id, name: 'Tearoom' }]);
  expect(await bot.rest.get(Routes.guild(guild.id))).toMatchObject({ roles: [{ name: '@everyone' }] });
  expect(await bot.rest.get(Routes.guildChannels(guild.id))).toMatchObject([{ name: 'parlour' }]);
  expect(await bot.rest.get(Routes.guildMember(guild.id, discord.user.id))).toMatchObject({ user: { bot: true } });
});

test('an enforced nonce stops a double for a few minutes', async ({ bot, ana, discord }) => {
  const post = () =>
    bot.rest.post(Routes.channelMessages(ana.channel.id), { body: { content: 'Hi', nonce: 'n', enforce_nonce: true } });
  await post();
  await post();
  expect(ana.messages()).toHaveLength(1);
  discord.clock.skip(10 * 60_000);
  await post();
  expect(ana.messages()).toHaveLength(2);
});

test('a post needs permission and a channel, and lacking them is not the bot’s mistake', async ({
  bot,
  ana,
  discord,
}) => {
  const { guild, channel } = ana;
  const post = () => bot.rest.post(Routes.channelMessages(channel.id), hello);
  guild.overwrite(channel, guild.everyone, { deny: Can.SendMessages });
  await expect(post()).rejects.toMatchObject({ code: 50013 });
  guild.overwrite(channel, guild.bot, { allow: Can.SendMessages });
  await expect(post()).resolves.toMatchObject({ content: 'Hello' });
  guild.overwrite(channel, guild.bot, { deny: Can.ViewChannel });
  await expect(post()).rejects.toMatchObject({ code: 50001 });
  guild.deleteChannel(channel);
  await expect(post()).rejects.toMatchObject({ code: 10003 });
  expect(discord.refusals).toEqual([]);
});

test('a post wakes an archived thread, but not a locked one', async ({ bot, ana }) => {
  const archived = ana.guild.addThread('asleep', ana.channel, { archived: true });
  const locked = ana.guild.addThread('shut', ana.channel, { archived: true, locked: true });
  expect(() => ana.in(archived).slash('ping')).toThrow('archived');
  await bot.rest.post(Routes.channelMessages(archived.id), hello);
  expect(archived.thread?.archived).toBe(false);
  await expect(bot.rest.post(Routes.channelMessages(locked.id), hello)).rejects.toMatchObject({ code: 160005 });
});

test('discord.js waits out an injected rate limit', async ({ bot, ana, discord }) => {
  discord.faults.add({ on: /^POST \/channels/, status: 429 });
  await bot.rest.post(Routes.channelMessages(ana.channel.id), hello);
  expect(discord.calls.slice(-2).map(({ status }) => status)).toEqual([429, 200]);
});

test('an attachment’s address expires', async ({ discord }) => {
  const { url } = discord.files.store({ name: 'note.txt', data: 'Hi' });
  discord.clock.skip(25 * 60 * 60_000);
  expect((await fetch(url)).status).toBe(404);
});

test.for([{ origin: 'https://example.com' }, { 'sec-fetch-site': 'cross-site' }, { host: 'example.com' }])(
  'a browser’s request is turned away, even with the token: %j',
  async (headers, { discord }) => {
    const request = get(`${discord.apiUrl}/v10/users/@me`, {
      headers: { authorization: `Bot ${discord.token}`, ...headers },
    });
    const [response] = await once(request, 'response');
    expect(response.resume().statusCode).toBe(403);
  },
);
