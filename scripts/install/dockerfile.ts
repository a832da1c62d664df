// Follows the Dockerfile's own lines with no Docker engine. Each stage gets a folder in place of a file system, and
// this machine's Node stands in for the base image's, so the image itself stays untested.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Installed } from './play.ts';
import { shell } from './shell.ts';

const NOBODY = 65534;
const BIN = '/usr/local/bin';

/** Who stands in for the image's `node`. Only root can become someone else. */
const user =
  process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : { uid: process.getuid?.(), gid: process.getgid?.() };

interface Stage {
  root: string;
  workdir: string;
  env: Record<string, string>;
  user?: typeof user;
  start?: string[];
  health?: string[];
}

export function replayDockerfile(context: string, folder: string): Installed {
  const linesOf = (file: string) =>
    readFileSync(join(context, file), 'utf8')
      .replaceAll('\\\n', ' ')
      .split('\n')
      .filter((line) => line.trim() && !line.startsWith('#'));
  const ignored = linesOf('.dockerignore');
  const roots = new Map<string, string>();
  let stage: Stage = { root: folder, workdir: folder, env: {} };

  const rooted = (text: string) => text.replaceAll(/(?<=^|[\s=])\/(?=\w)/g, `${stage.root}/`);
  const execForm = (text: string): string[] => JSON.parse(text.slice(text.indexOf('[')));

  function sourceOf(path: string, from?: string): string {
    if (from) return join(roots.get(from) as string, path);
    assert(ignored.includes(`!${path.split('/')[0]}`), `.dockerignore keeps ${path} out of the build.`);
    return join(context, path);
  }

  const instructions: Record<string, (text: string, words: string[]) => void> = {
    FROM(_, [, , name = 'final']) {
      const root = join(folder, name);
      mkdirSync(join(root, BIN), { recursive: true });
      roots.set(name, root);
      stage = { root, workdir: root, env: {} };
    },
    WORKDIR(path) {
      stage.workdir = rooted(path);
      mkdirSync(stage.workdir, { recursive: true });
    },
    ENV: (_, pairs) => Object.assign(stage.env, Object.fromEntries(pairs.map((pair) => rooted(pair).split('=')))),
    COPY(text, words) {
      const from = /--from=(\S+)/.exec(text)?.[1];
      const target = words.at(-1) as string;
      for (const path of words.slice(from ? 1 : 0, -1)) {
        const source = sourceOf(path, from);
        const name = statSync(source).isFile() && target.endsWith('/') ? basename(path) : '';
        cpSync(source, join(stage.workdir, target, name), { recursive: true, verbatimSymlinks: true });
      }
    },
    RUN: (text) =>
      shell(rooted(text).replace('-o node -g node', `-o ${user.uid} -g ${user.gid}`), stage.workdir, stage.env),
    USER: (name) => Object.assign(stage, { user: name === 'node' ? user : undefined }),
    VOLUME: (path) => assert(stage.env.DATABASE_PATH?.startsWith(`${rooted(path)}/`), 'The database is on the volume.'),
    HEALTHCHECK: (text) => Object.assign(stage, { health: execForm(text) }),
    CMD: (text) => Object.assign(stage, { start: execForm(text) }),
  };

  for (const line of linesOf('Dockerfile')) {
    const [name = '', ...words] = line.trim().split(/\s+/);
    const follow = instructions[name];
    assert(follow, `The replay doesn't know ${name}.`);
    follow(words.join(' '), words);
  }

  const { root, workdir, env, start, health } = stage;
  assert(stage.user && start && health, 'The image runs as node, with a command and a health check.');
  assert.equal(health[0], start[0]);
  return {
    command: join(root, BIN, start[0] as string),
    start: start.slice(1),
    health: health.slice(1),
    options: { cwd: workdir, env, ...stage.user },
  };
}
