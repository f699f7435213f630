import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as widgets from './index.ts';

test('a bundle holds only the widgets that are imported', async () => {
  const { metafile } = await build({
    stdin: { contents: "export { checkbox } from './index.ts';", resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    plugins: [
      {
        name: 'widgets alone',
        setup: (run) => run.onResolve({ filter: /\.\.\/index\.ts$/ }, () => ({ external: true })),
      },
    ],
  });
  const files = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, file]) => file.bytesInOutput > 0);
  const names = files.map(([path]) => /([\w-]+)\.ts$/.exec(path)?.[1]);
  expect(new Set(names)).toEqual(new Set(['control', 'glyphs', 'look', 'options', 'switches']));
});

test.for(Object.entries(widgets).filter(([, value]) => typeof value === 'function'))(
  '%s, called without the UI, says so',
  ([, widget]) => {
    const make = widget as (props?: object) => unknown;
    expect(() => make({ width: 5 })).toThrow('its first argument takes the UI that connect() gave, not { width }');
    expect(() => make()).toThrow('its first argument takes the UI');
  },
);
