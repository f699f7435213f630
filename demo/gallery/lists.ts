import { textInput, virtualGrid, virtualList } from 'weft-ui/widgets';
import type { Ui, Widget } from 'weft-ui/worker';
import { ICON_NAMES, type Icons } from '../icons.ts';
import { formatCount, quietButton, whenNarrower } from '../look.ts';
import { card } from './cards.ts';

const COUNT = 1_000_000;
const SYLLABLES = [
  'ka',
  'ri',
  'vo',
  'len',
  'mar',
  'tha',
  'zu',
  'nel',
  'dor',
  'si',
  'qua',
  'bel',
  'ox',
  'fen',
  'ul',
  'ia',
];

/** The rows come from their index alone, so that the demo holds no data. */
function hashOf(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

function starName(hash: number): string {
  const name = [0, 4, 8].map((shift) => SYLLABLES[(hash >> shift) & 15]).join('');
  return name[0].toUpperCase() + name.slice(1);
}

function colorOf(hash: number): string {
  return `hsl(${(hash % 24) * 15} 80% 66%)`;
}

function list(ui: Ui): Widget {
  const rows = virtualList(ui, {
    label: 'Stars',
    flex: 1,
    minHeight: 0,
    paddingRight: 12,
    count: COUNT,
    itemHeight: 34,
    gap: 3,
    tabularDigits: true,
    createItem: () =>
      ui.row({ alignItems: 'center', gap: 10, padding: [0, 12], radius: '$small', background: '$field' }, [
        ui.text('', { width: 72, color: '$textMuted' }),
        ui.box({ width: 10, height: 10, radius: 5 }),
        ui.text('', { flex: 1, wrap: false }),
        ui.text('', { color: '$textMuted' }),
      ]),
    updateItem({ children: [rank, dot, name, distance] }, index) {
      const hash = hashOf(index);
      rank.set({ text: formatCount(index + 1) });
      dot.set({ background: colorOf(hash) });
      name.set({ text: starName(hash) });
      distance.set({ text: `${formatCount(Math.round(4 + index ** 0.7))} ly` });
    },
  });
  const goTo = (text: string): void => {
    const row = Number(text.replaceAll(/\D/g, ''));
    rows.scrollToIndex(Math.min(COUNT, Math.max(1, row)) - 1, 'start');
  };
  const field = { label: 'Go to row', placeholder: 'Go to row', inputMode: 'numeric', maxLength: 9 } as const;
  return card(ui, 'A million rows', 'Only the rows in view are nodes.', [
    ui.row({ gap: 8, flexShrink: 0 }, [
      textInput(ui, { ...field, flex: 1, minWidth: 0, onChange: goTo }),
      quietButton(ui, 'Last', () => rows.scrollToIndex(COUNT - 1)),
    ]),
    rows,
  ]);
}

function grid(ui: Ui, icons: Icons): Widget {
  const cells = virtualGrid(ui, {
    label: 'Stash',
    flex: 1,
    minHeight: 0,
    paddingRight: 12,
    count: COUNT,
    itemWidth: 52,
    itemHeight: 52,
    gap: 6,
    createItem: () =>
      ui.box({ radius: '$control', background: '$field' }, [ui.box({ anchor: 'center', width: 28, height: 28 })]),
    updateItem({ children: [icon] }, index) {
      const hash = hashOf(index);
      icon.set({ image: icons[ICON_NAMES[(hash >> 9) % ICON_NAMES.length]], tint: colorOf(hash) });
    },
  });
  return card(ui, 'A million cells', 'As many columns as fit.', [cells]);
}

export function createListsPage(ui: Ui, icons: Icons): Widget {
  const cards = [list(ui), grid(ui, icons)];
  const page = ui.row({ flex: 1, minHeight: 0, gap: 14, paddingBottom: 16, fontSize: 14 }, cards);
  for (const each of cards) each.set({ flex: 1, minHeight: 0 });
  page.set({ onResize: whenNarrower(600, (narrow) => page.set({ flexDirection: narrow ? 'column' : 'row' })) });
  return page;
}
