import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type APIApplication, type APIUser, GatewayDispatchEvents as Event } from 'discord.js';
import { Clock } from './clock.ts';
import { Exchange, type Interaction } from './exchange.ts';
import { Faults } from './faults.ts';
import { FileHost } from './files.ts';
import { Gateway } from './gateway.ts';
import { Guild } from './guild.ts';
import { History } from './history.ts';
import { newId, newSecret } from './ids.ts';
import { LOOPBACK } from './local.ts';
import { toApiUser, toGuildCreate } from './payloads.ts';
import { Registry } from './registry.ts';
import { type RestCall, serveRest } from './rest.ts';

/**
 * Discord's gateway and REST API on loopback, as far as this bot uses them. It follows Discord's
 * documentation, and has not been compared with Discord itself.
 */
export class StandIn {
  readonly token = newSecret();
  /** The bot's user, whose id is its application's too. */
  readonly user: APIUser = toApiUser({ id: newId(), name: 'Sawbones', bot: true });
  /** What its owner has changed in the Developer Portal. */
  readonly portal: Partial<APIApplication> = {};
  readonly origin: string;
  readonly clock = new Clock();
  readonly faults = new Faults();
  readonly registry = new Registry(this.user.id);
  readonly files: FileHost;
  readonly history: History;
  readonly gateway: Gateway;
  /** The servers that the bot is in, by id. */
  readonly guilds = new Map<string, Guild>();
  /** By interaction token. */
  readonly exchanges = new Map<string, Exchange>();
  readonly calls: RestCall[] = [];
  /** What the bot did wrong. Injected faults, and things that are gone or forbidden, are only in `calls`. */
  readonly refusals: string[] = [];
  /** Added to the round trip of every REST call. */
  latencyMs = 0;

  static async start(): Promise<StandIn> {
    const server = createServer().listen(0, LOOPBACK);
    await once(server, 'listening');
    return new StandIn(server);
  }

  private constructor(private readonly server: Server) {
    this.origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
    this.files = new FileHost(this.origin, this.clock);
    this.history = new History(this.files, this.clock);
    this.gateway = new Gateway(server, this);
    // Closing an idle connection races with the next request on it, which discord.js would then send twice.
    server.keepAliveTimeout = 0;
    server.on('request', (request, response) => {
      serveRest(this, request, response).catch((error) => {
        // A bot that is killed halfway through a request has done nothing wrong.
        if (request.complete) this.refusals.push(`${request.method} ${request.url}: ${error}`);
        response.writeHead(400).end();
      });
    });
  }

  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  addGuild(name: string): Guild {
    const guild: Guild = new Guild(name, { id: this.user.id, name: this.user.username }, (event, data) => {
      if (this.guilds.has(guild.id)) this.gateway.dispatch(event, data);
    });
    this.invite(guild);
    return guild;
  }

  /** Brings the bot into a server, or back after a removal or an outage. */
  invite(guild: Guild): void {
    this.guilds.set(guild.id, guild);
    this.gateway.dispatch(Event.GuildCreate, toGuildCreate(guild));
  }

  removeFrom({ id }: Guild): void {
    this.guilds.delete(id);
    this.gateway.dispatch(Event.GuildDelete, { id });
  }

  /** The same event as a removal, but for one field. */
  outage({ id }: Guild): void {
    this.gateway.dispatch(Event.GuildDelete, { id, unavailable: true });
  }

  deliver(interaction: Interaction): Exchange {
    const exchange = new Exchange(interaction, this.history, this.clock);
    this.exchanges.set(exchange.token, exchange);
    this.#dispatch(exchange);
    return exchange;
  }

  redeliver(exchange: Exchange): void {
    exchange.disturbed = true;
    this.#dispatch(exchange);
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  #dispatch({ id, token, interaction: { type, details } }: Exchange): void {
    this.gateway.dispatch(Event.InteractionCreate, { id, token, type, application_id: this.user.id, ...details });
  }
}
