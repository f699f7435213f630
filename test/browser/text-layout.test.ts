/** Widths, line breaks and the order of mixed directions, against Chromium with the same font files. */

import { beforeAll, describe, expect, test } from 'vitest';
import type { Props } from 'weft-ui/worker';
import { fontBytes, fontPath } from '../support/font-files.ts';
import { openTextRig, type TextRig } from '../support/text.ts';
import { openPage, serve, type Tab } from './harness.ts';

const FONTS: Record<string, Parameters<typeof fontPath>> = {
  Latin: ['inter', 'latin-400-normal.woff2'],
  Cyrillic: ['inter', 'cyrillic-400-normal.woff'],
  Variable: ['inter', 'latin-wght-normal.woff2', '@fontsource-variable'],
  Ligatures: ['lato', 'latin-400-normal.woff2'],
  Arabic: ['noto-sans-arabic', 'arabic-400-normal.woff2'],
  Hebrew: ['noto-sans-hebrew', 'hebrew-400-normal.woff2'],
  Devanagari: ['noto-sans-devanagari', 'devanagari-400-normal.woff2'],
  Thai: ['noto-sans-thai', 'thai-400-normal.woff2'],
  Japanese: ['kosugi', 'japanese-400-normal.woff2'],
};

interface Sample {
  text: string;
  family: string;
  props?: Props;
  css?: string;
}

const PROSE =
  'AVAST, To Wally! The quick brown fox (age 12) jumps over “lazy” dogs; well-known, isn’t it? Café déjà vu…';

const SAMPLES: Record<string, Sample> = {
  kerning: { family: 'Latin', text: PROSE },
  'the built-in font': { family: 'Inter', text: PROSE },
  'contextual forms': { family: 'Latin', text: 'Craft 3x4 planks at 12:30, A->B (OK) 1920 x 1080 and HP 12/30' },
  ligatures: { family: 'Ligatures', text: 'The office staff affirm five fluffy waffles suffice for a difficult fight' },
  'letter spacing': {
    family: 'Ligatures',
    text: 'Five office waffles in a row',
    props: { letterSpacing: 2.5 },
    css: 'letter-spacing: 2.5px',
  },
  'tabular digits': {
    family: 'Latin',
    text: '1111 7171 1,000,111 and 41.17',
    props: { tabularDigits: true },
    css: 'font-variant-numeric: tabular-nums',
  },
  'a variable weight': { family: 'Variable', text: PROSE, props: { fontWeight: 650 }, css: 'font-weight: 650' },
  punctuation: {
    family: 'Latin',
    text: 'see https://example.com/a-b/c?d=e&f=1-2 or x-$5, -3, a,(b)[c] 50% wait...what?no! a—b c–d e\u00a0f',
  },
  'white space': {
    family: 'Latin',
    text: '  two  spaces   hang \nafter a newline\n\nand a zero\u200bwidth\u200bspace',
  },
  'overlong words': { family: 'Ligatures', text: 'a mmmmmmmmmmnnnnnnnnnnmmmmmmmmmmnnnnnnnnnnmmmmm b' },
  'soft hyphens': { family: 'Latin', text: 'Die Ge\u00adschwin\u00addig\u00adkeits\u00adbe\u00adgren\u00adzung gilt' },
  Cyrillic: { family: 'Latin, Cyrillic', text: 'Съешь же ещё этих мягких французских булок, да выпей чаю — Player 1' },
  Arabic: {
    family: 'Arabic, Latin',
    text: 'مرحبا بك في اللعبة، اضغط على الزر للبدء. السَّلَامُ عَلَيْكُمْ ورحمة الله وبركاته ١٢٣',
  },
  Hebrew: { family: 'Hebrew, Latin', text: 'ברוכים הבאים למשחק, לחצו על הכפתור כדי להתחיל. שָׁלוֹם עֲלֵיכֶם' },
  'mixed directions': {
    family: 'Latin, Hebrew, Arabic',
    text: 'Player שלום עולם scored 120 (נקודות 45) then مرحبا بك left',
  },
  'mixed, from the right': { family: 'Latin, Hebrew', text: 'השחקן Dark Lord קיבל 120 נקודות (level 3) היום!' },
  Devanagari: { family: 'Devanagari, Latin', text: 'खेल में आपका स्वागत है। क्षत्रिय योद्धा श्री कृष्ण की प्रतीक्षा कर रहे हैं' },
  Thai: { family: 'Thai, Latin', text: 'ยินดีต้อนรับสู่เกมของเรา กรุณากดปุ่มเพื่อเริ่มต้นการผจญภัยครั้งใหม่ที่น่าตื่นเต้น' },
  Japanese: {
    family: 'Latin, Japanese',
    text: '勇者よ、「はじまりの村」へようこそ。チャットでパーティーを組んで、Level 12のドラゴンを倒しましょう！',
  },
  Chinese: { family: 'Japanese', text: '天地玄黄，宇宙洪荒。日月盈虚（星宿列張），寒来暑往，秋収冬蔵。' },
};

const FONT_SIZE = 20;
const WIDTHS = [131, 157, 190, 223, 264, 318, 405];

let tab: Tab;
let rig: TextRig;

beforeAll(async () => {
  [tab, rig] = await Promise.all([openPage(), openTextRig()]);
  for (const [family, file] of Object.entries({ ...FONTS, Inter: FONTS.Latin })) {
    if (family !== 'Inter') await rig.ui.loadFont(fontBytes(...file), { family });
    await tab.page.evaluate(
      async ([name, url]) =>
        void document.fonts.add(await new FontFace(name, `url(${url})`, { weight: '100 900' }).load()),
      [family, await serve(fontPath(...file))],
    );
  }
});

/** The natural width, the line starts at each width, and the left and right of each word on one line. */
function askChromium({ text, family, css = '' }: Sample, widths: number[]) {
  return tab.page.evaluate(
    (given) => {
      const block = document.body.appendChild(document.createElement('div'));
      block.dir = 'auto';
      block.textContent = given.text;
      block.style.cssText = `font: ${given.size}px/40px ${given.family}; white-space: pre-wrap; overflow-wrap: break-word;
        width: max-content; text-rendering: geometricPrecision; text-spacing-trim: space-all; ${given.css}`;
      const rectsOf = (start: number, end: number) => {
        const range = new Range();
        range.setStart(block.firstChild!, start);
        range.setEnd(block.firstChild!, end);
        return [...range.getClientRects()];
      };
      const { width } = block.getBoundingClientRect();
      const words = [...given.text.matchAll(/\p{L}[\p{L}\p{M}]*|\d+/gu)].map(({ index, 0: word }) => {
        const rects = rectsOf(index, index + word.length);
        const [left, right] = [Math.min(...rects.map((r) => r.left)), Math.max(...rects.map((r) => r.right))];
        return { start: index, end: index + word.length, left, right };
      });
      const graphemes = [...new Intl.Segmenter().segment(given.text)];
      const breaks = given.widths.map((narrow) => {
        block.style.width = `${narrow}px`;
        const lines = graphemes.map(({ index, segment }) => {
          const { top, bottom } = rectsOf(index, index + segment.length).at(-1)!;
          return Math.floor((top + bottom) / 80);
        });
        return graphemes.flatMap(({ index }, i) => (lines[i] === lines[i - 1] ? [] : index));
      });
      block.remove();
      return { width, words, breaks };
    },
    { text, family, css, widths, size: FONT_SIZE },
  );
}

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  const add = (props?: Props) =>
    rig.add(sample.text, {
      fontFamily: sample.family,
      fontSize: FONT_SIZE,
      anchor: 'top-left',
      ...sample.props,
      ...props,
    });

  test('is as wide as in Chromium, with each word in the same place', async () => {
    const { width, words } = await askChromium(sample, []);
    const node = add();
    expect(Math.abs(node.rect.width - width)).toBeLessThan(0.5);
    for (const { start, end, left, right } of words) {
      const [rect] = rig.text.geometry(node.id).rangeRects(start, end);
      const error = Math.max(Math.abs(rect.x - left), Math.abs(rect.x + rect.width - right));
      expect(error, sample.text.slice(start, end)).toBeLessThan(0.5);
    }
    node.destroy();
  });

  test('breaks where Chromium does', async () => {
    const { breaks } = await askChromium(sample, WIDTHS);
    const linesOf = (starts: number[]) => starts.map((start, i) => sample.text.slice(start, starts[i + 1]));
    WIDTHS.forEach((width, i) => {
      const node = add({ width });
      expect(linesOf(rig.lineStarts(node)), `at ${width}`).toEqual(linesOf(breaks[i]));
      node.destroy();
    });
  });
});

test('every pair of ASCII characters breaks or holds as in Chromium', async () => {
  const characters = [...'a0é’…!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~'];
  const texts = characters.flatMap((first) => characters.map((second) => `mm${first}${second}mm`));
  const expected = await tab.page.evaluate((all) => {
    const blocks = all.map((textContent) => Object.assign(document.createElement('div'), { textContent }));
    for (const block of blocks)
      block.style.cssText = 'font: 20px Ligatures; width: min-content; text-rendering: geometricPrecision';
    document.body.append(...blocks);
    return blocks.map((block) => block.getBoundingClientRect().width);
  }, texts);
  const nodes = texts.map((text) => rig.ui.text(text, { fontFamily: 'Ligatures', fontSize: 20 }));
  rig.ui.root.append(rig.ui.column({}, nodes));
  rig.step();
  expect(texts.filter((_, i) => Math.abs(rig.text.minWidth(nodes[i].id) - expected[i]) > 3)).toEqual([]);
});
