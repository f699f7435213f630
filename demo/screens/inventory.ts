import type { Props, Ui, Widget } from 'weft-ui/worker';
import type { Icons } from '../icons.ts';
import { ITEMS, type Item } from '../items.ts';
import { NOTE, quietButton } from '../look.ts';
import type { Shooter } from '../shooter.ts';
import { openOverlay, title } from './overlay.ts';

export const HOTBAR_SLOTS = 4;
const PACK_SLOTS = 12;
const SLOT_SIZE = 60;
const SLOT: Props = {
  width: SLOT_SIZE,
  height: SLOT_SIZE,
  radius: '$control',
  background: '$field',
  borderWidth: 1,
  borderColor: '$border',
  cursor: 'pointer',
  transition: 90,
  states: { hover: { borderColor: '$accent' }, pressed: { scale: 0.94 } },
};
const ICON: Props = { anchor: 'center', width: 36, height: 36 };
const HOW_TO_MOVE = 'The top row is your hotbar. Drag an item to move it, or pick it up with Enter or A.';

interface Slot {
  readonly node: Widget;
  sync(): void;
}

/** The player's items, in a pack whose first row is the hotbar. One that is recharging fills back in like a clock. */
export class Inventory {
  readonly hotbar: Widget;
  readonly #ui: Ui;
  readonly #game: Shooter;
  readonly #icons: Icons;
  readonly #items: (Item | undefined)[] = [...ITEMS];
  /** When each item was last used, on the game's clock. */
  readonly #usedAt = new Map<Item, number>();
  readonly #hotbarSlots: Slot[];

  constructor(ui: Ui, game: Shooter, icons: Icons) {
    this.#ui = ui;
    this.#game = game;
    this.#icons = icons;
    this.#hotbarSlots = Array.from({ length: HOTBAR_SLOTS }, (_, i) =>
      this.#createSlot(i, { focusable: false, onClick: () => this.use(i) }),
    );
    this.hotbar = ui.row({ name: 'hotbar', gap: 8 }).append(...this.#hotbarSlots.map(({ node }) => node));
  }

  use(index: number): void {
    const item = this.#items[index];
    if (!item || this.#chargeOf(item) < 1) return;
    item.use(this.#game);
    this.#usedAt.set(item, this.#game.time);
  }

  rechargeAll(): void {
    this.#usedAt.clear();
  }

  sync(): void {
    for (const slot of this.#hotbarSlots) slot.sync();
  }

  openPack(onClose: () => void): void {
    const ui = this.#ui;
    const items = this.#items;
    const name = ui.text('', { fontWeight: 700, marginTop: 6 });
    const effect = ui.text('', { ...NOTE, minHeight: 38 });

    const describe = (index: number): void => {
      const item = items[index];
      name.set({ text: item?.name ?? 'Empty slot' });
      effect.set({ text: item && `${item.effect} Recharges in ${item.cooldownSeconds} s.` });
    };
    const show = (): void => {
      slots.forEach((slot, i) => {
        slot.sync();
        slot.node.set({ dragData: items[i] && i });
      });
    };
    const move = (from: number, to: number): void => {
      [items[from], items[to]] = [items[to], items[from]];
      show();
      describe(to);
    };
    const slots = Array.from({ length: PACK_SLOTS }, (_, i) =>
      this.#createSlot(i, {
        focusable: true,
        onHover: ({ hovered }) => hovered && describe(i),
        onFocus: ({ focused }) => focused && describe(i),
        onDragOver: ({ currentTarget, over }) => currentTarget.set({ highlight: over ? 0.15 : 0 }),
        onDrop: ({ data }) => move(data as number, i),
      }),
    );
    const close = (): void => (overlay.destroy(), onClose());
    const grid = ui.grid({ columns: HOTBAR_SLOTS, cellSize: SLOT_SIZE, gap: 8 });
    const pack = ui.scrollView({ gap: 10, minHeight: 0, padding: [4, 16], margin: [-4, -16] }, [
      ui.text(HOW_TO_MOVE, NOTE),
      grid.append(...slots.map(({ node }) => node)),
      name,
      effect,
    ]);
    const content = [title(ui, 'Inventory'), pack, quietButton(ui, 'Back', close)];
    const overlay = openOverlay(ui, 'Inventory', { width: 314, maxHeight: '94%' }, content, close);
    show();
    describe(0);
  }

  #chargeOf(item: Item): number {
    return Math.min(1, (this.#game.time - (this.#usedAt.get(item) ?? -Infinity)) / item.cooldownSeconds);
  }

  #createSlot(index: number, props: Props): Slot {
    const ui = this.#ui;
    const ghost = ui.box({ ...ICON, opacity: 0.25 });
    const icon = ui.box({ ...ICON, fillMode: 'radial', fillStart: 90, fillDirection: 'clockwise' });
    const key = index < HOTBAR_SLOTS && ui.text(index + 1, { ...NOTE, x: 5, y: 2, fontSize: 11, fontWeight: 700 });
    const node = ui.box({ ...SLOT, role: 'button', ...props }, [ghost, icon, key]);
    return {
      node,
      sync: () => {
        const item = this.#items[index];
        const picture = { image: item && this.#icons[item.icon], tint: item?.color };
        node.set({ label: `${item?.name ?? 'Empty'}, slot ${index + 1}` });
        ghost.set(picture);
        icon.set({ ...picture, fillAmount: item && this.#chargeOf(item) });
      },
    };
  }
}
