/** A bundler cannot minify a string, so the shaders lose their comments, spaces and names here. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { tokenize } from '../src/main/renderer/webgl/glsl/tokens.ts';
import { ROOT } from './project.ts';

const SWIZZLE = /^(?:[xyzw]{1,4}|[rgba]{1,4})$/;

const LOWER_CASE = 'abcdefghijklmnopqrstuvwxyz';

/** No word of WGSL is a letter, or a letter and a number. */
function shortName(letters: string, index: number): string {
  return letters[index % letters.length] + (Math.floor(index / letters.length) || '');
}

function addName(names: Map<string, string>, letters: string, name: string): void {
  if (!names.has(name)) names.set(name, shortName(letters, names.size));
}

/** Cuts a file's tokens into its declarations. */
function declarationsOf(source: string): string[][] {
  const declarations: string[][] = [[]];
  let depth = 0;
  for (const token of tokenize(source)) {
    declarations.at(-1)!.push(token);
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0 && (token === '}' || token === ';')) declarations.push([]);
  }
  return declarations.slice(0, -1);
}

function keywordOf(declaration: readonly string[]): number {
  return declaration.findIndex((token) => /^(?:const|var|struct|fn)$/.test(token));
}

function isNumberConstant(declaration: readonly string[]): boolean {
  return declaration[0] === 'const' && declaration.length === 5 && /^\d/.test(declaration[3]);
}

/** Members are renamed with no regard to types, so two may share a name only if no struct has both. */
function nameMembers(declarations: readonly string[][]): Map<string, string> {
  const structs = declarations
    .filter(([keyword]) => keyword === 'struct')
    .map((struct) => struct.filter((token, at) => struct[at + 1] === ':' && !SWIZZLE.test(token)));
  const letters = LOWER_CASE.replaceAll(/[xyzwrgba]/g, '');
  const names = new Map<string, string>();
  for (const member of new Set(structs.flat())) {
    const taken = structs.flatMap((struct) => (struct.includes(member) ? struct.map((each) => names.get(each)) : []));
    let index = 0;
    while (taken.includes(shortName(letters, index))) index++;
    names.set(member, shortName(letters, index));
  }
  return names;
}

/** Minifies files that may refer to each other. Names that none declares, such as `FEATURES`, stay. */
function minifyShaders(sources: readonly string[]): string[] {
  const files = sources.map(declarationsOf);
  const members = nameMembers(files.flat());
  const numbers = new Map<string, string>();
  const globals = new Map<string, string>();
  for (const declaration of files.flat()) {
    const keyword = keywordOf(declaration);
    const name = declaration[declaration[keyword] === 'var' ? declaration.indexOf(':') - 1 : keyword + 1];
    if (isNumberConstant(declaration)) numbers.set(name, declaration[3]);
    else addName(globals, LOWER_CASE.toUpperCase(), name);
  }

  const minify = (declaration: readonly string[]): string[] => {
    const keyword = declaration[keywordOf(declaration)];
    const locals = new Map<string, string>();
    let inAttribute = false;
    return declaration.map((token, at) => {
      const [before, after] = [declaration[at - 1], declaration[at + 1]];
      if (before === '@' || inAttribute) {
        inAttribute = before === '@' ? after === '(' : token !== ')';
        return token;
      }
      if (before === '.' || (keyword === 'struct' && after === ':')) return members.get(token) ?? token;
      const declares = keyword === 'fn' && (before === 'let' || before === 'var' || after === ':');
      if (declares) addName(locals, LOWER_CASE, token);
      return (after === '(' ? undefined : locals.get(token)) ?? globals.get(token) ?? numbers.get(token) ?? token;
    });
  };
  return files.map((declarations) =>
    declarations
      .filter((declaration) => !isNumberConstant(declaration))
      .flatMap(minify)
      .map((token) => token.replace(/^(\d+\.)0$/, '$1'))
      .join(' ')
      .replaceAll(/(?<!\w) (?!-)| (?![\w-])|(?<!-) (?=-)/g, '')
      .replaceAll(/,(?=[)}])/g, ''),
  );
}

export function minifiedShaders(): Plugin {
  const folder = join(ROOT, 'shaders');
  const files = readdirSync(folder).sort();
  const minified = minifyShaders(files.map((file) => readFileSync(join(folder, file), 'utf8')));
  return {
    name: 'minified-shaders',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('.wgsl?raw')) return undefined;
      return `export default ${JSON.stringify(minified[files.indexOf(basename(id, '?raw'))])}`;
    },
  };
}
