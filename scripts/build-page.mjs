// Bundles the practice table's page, so that the installed package needs none of its libraries.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist/demo/page');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['main.tsx', 'styles/main.css', 'index.html', 'icon.svg'].map((file) => `src/demo/page/${file}`),
  entryNames: '[name]',
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  metafile: true,
});

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = await Promise.all(
  [...bundled].map(
    async (folder) => `# ${folder.replace('node_modules/', '')}\n\n${await readFile(join(root, folder, 'LICENSE'))}`,
  ),
);
await writeFile(join(outdir, 'LICENSES.txt'), licences.join('\n\n'));
