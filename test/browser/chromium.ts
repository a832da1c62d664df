import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { type Browser, chromium } from 'playwright-core';
import { packaged } from '../../src/package.ts';

export const PHONE = { width: 375, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Rebuilds the page, so that what is opened is what is in `src`, and starts the machine's own Chromium. */
export async function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM_PATH.');
  await promisify(execFile)(process.execPath, [packaged('scripts/build-page.mjs')]);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
