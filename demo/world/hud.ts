import { toggle } from 'weft-ui/widgets';
import type { LoadedImage, Props, Ui } from 'weft-ui/worker';
import type { WorldSpace } from 'weft-ui/world';
import { percent, sliderRow } from '../look.ts';
import { MOST_SENTRIES, type Sentry } from './sentries.ts';
import { heightAt } from './terrain.ts';

export interface HudOptions {
  readonly map: LoadedImage;
  readonly count: number;
  readonly paused: boolean;
  readonly onCount: (count: number) => void;
  readonly onPause: (paused: boolean) => void;
}

const HELP = 'Drag to look around, and click a nameplate.';

const PANEL: Props = { padding: 14, radius: '$panel', background: '#0b0e1ad9', blocksInput: true };

export function createHud(ui: Ui, options: HudOptions): { show(selected: Sentry | undefined): void } {
  const { map, count, paused, onCount, onPause } = options;
  const status = ui.text(HELP, { fontSize: 13, color: '$textMuted' });
  ui.root.append(
    ui.box({ anchor: 'stretch', safeArea: true, padding: 16 }, [
      ui.box({ ...PANEL, anchor: 'top-right', padding: 4 }, [
        ui.image(map, { label: 'Map', width: 128, height: 128, radius: 8 }),
      ]),
      ui.column({ ...PANEL, anchor: 'bottom-left', width: 300, gap: 10 }, [
        sliderRow(ui, {
          label: 'Sentries',
          max: MOST_SENTRIES,
          step: 4,
          value: count,
          format: String,
          onChange: onCount,
        }),
        toggle(ui, { label: 'Pause', value: paused, onChange: onPause }),
        status,
      ]),
    ]),
  );
  return {
    show(selected) {
      status.set({ text: selected ? `${selected.name} has ${percent(selected.stamina)} stamina.` : HELP });
    },
  };
}

/** A panel that hangs beside the lighthouse, and goes behind it as the camera turns. */
export function createSign(ui: Ui, space: WorldSpace, onLight: (lit: boolean) => void): void {
  const sign = ui.column({ ...PANEL, pivot: [0, 1], gap: 6 }, [
    ui.text('Beacon Isle', { role: 'heading', fontSize: 26, fontWeight: 700 }),
    toggle(ui, { label: 'Light the lamp', onChange: onLight }),
  ]);
  space.place(sign, { position: [2.2, heightAt(0, 0) + 4, -1], scale: 0.046, occluded: true });
}
