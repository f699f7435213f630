import { build, type InlineConfig, type Rolldown } from 'vite';
import { ROOT } from './project.ts';

/** Bundles in memory, and tells the chunks that load at first from the rest. */
export async function splitBundle(
  config: InlineConfig,
): Promise<Record<'atFirst' | 'onDemand', Rolldown.OutputChunk[]>> {
  const { output } = (await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    ...config,
    build: { ...config.build, write: false },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const eager = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of eager) for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  return { atFirst: [...eager], onDemand: chunks.filter((chunk) => !eager.has(chunk)) };
}
