import type { Rect } from '../props/appearance.ts';
import type { Color } from '../props/color.ts';
import type { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';

export interface Outline {
  /** In UI units. */
  readonly area: Rect;
  readonly line?: Color;
  readonly fill?: Color;
  readonly opacity?: number;
}

/** Coordinates past this are off any screen, and props refuse much larger ones. */
const FAR = 1e6;

/** Rectangles over the game's nodes. They take no input, and their own nodes are used again and again. */
export class Outlines {
  readonly #ui: Ui;
  readonly #parent: Widget;
  readonly #boxes: Widget[] = [];

  constructor(ui: Ui, parent: Widget) {
    this.#ui = ui;
    this.#parent = parent;
  }

  show(outlines: readonly Outline[]): void {
    const { scale } = this.#ui.screen;
    const toPixels = (units: number): number => Math.max(-FAR, Math.min(FAR, units * scale)) || 0;
    while (this.#boxes.length < outlines.length) {
      const box = this.#ui.box();
      this.#parent.append(box);
      this.#boxes.push(box);
    }
    this.#boxes.forEach((box, i) => {
      box.set({ visible: i < outlines.length });
      if (i >= outlines.length) return;
      const { area, line, fill, opacity } = outlines[i];
      const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(toPixels);
      box.set({
        x,
        y,
        width,
        height,
        opacity,
        background: fill,
        borderColor: line,
        borderWidth: line === undefined ? 0 : 1.5,
      });
    });
  }
}
