// Bundles the practice table's page, so that the installed package needs none of its libraries.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist/demo/page');

const { outputFiles, metafile } = await build({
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
  write: false,
});

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = await Promise.all(
  [...bundled].map(
    async (folder) => `# ${folder.replace('node_modules/', '')}\n\n${await readFile(join(root, folder, 'LICENSE'))}`,
  ),
);

await mkdir(outdir, { recursive: true });
for (const { path, contents } of [
  ...outputFiles,
  { path: join(outdir, 'LICENSES.txt'), contents: licences.join('\n\n') },
]) {
  // Renamed into place, because a running practice table may be serving the file.
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, path);
}
