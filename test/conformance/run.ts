/** Runs every suite beside this file against the folder of reference cases given as the first argument. */

import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { closeBrowser } from '../support/tabs.ts';

interface Outcome {
  passed: number;
  failures: string[];
}

interface Suite {
  run: (sharedDir: string) => Promise<Outcome>;
}

async function runSuite(file: string, folder: string): Promise<Outcome> {
  try {
    const suite = (await import(`./${file}`)) as Suite;
    return await suite.run(folder);
  } catch (error) {
    return { passed: 0, failures: [(error as Error).stack ?? String(error)] };
  } finally {
    await closeBrowser();
  }
}

const [folder, ...only] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  if (folder) console.error(`There is no folder ${resolve(folder)}`);
  console.error('Usage: npm run conformance -- <folder of cases and samples> [suite…]');
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const file of readdirSync(new URL('.', import.meta.url)).toSorted()) {
  const name = /^([\w-]+)\.ts$/.exec(file)?.[1];
  if (!name || name === 'run' || (only.length > 0 && !only.includes(name))) continue;
  const outcome = await runSuite(file, resolve(folder));
  for (const failure of outcome.failures) console.log(`FAIL ${name}: ${failure}`);
  console.log(`${name}: ${outcome.passed} of ${outcome.passed + outcome.failures.length}`);
  passed += outcome.passed;
  failed += outcome.failures.length;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
