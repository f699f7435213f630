import type { Widget } from 'weft-ui/worker';
import { SCREEN, times, type Scene } from '../../page/scene.ts';
import { accent, CLICK_COLORS, COLOR } from '../../page/style.ts';
import { weftStage } from '../../stages/weft.ts';
import { inColumns, sizesOf, widgetsScene } from './scene.ts';

export default async function create(options: URLSearchParams): Promise<Scene> {
  const sizes = sizesOf(options);
  const { pitch, height, gap, icon, fontSize, barWidth, barHeight } = sizes;
  const stage = await weftStage(options);
  const { ui } = stage;
  const labels: Widget[] = [];
  const bars: Widget[] = [];
  const rowOf = new Map<number | undefined, number>();
  let screen: Widget;
  let onClick: (row: number) => void;
  let clicks = 0;

  return widgetsScene(stage, sizes, {
    build(label) {
      const panels = times(sizes.rows, (row) => {
        labels[row] = ui.text(label(), { flex: 1, minWidth: 0, wrap: false });
        bars[row] = ui.box({ width: barWidth, height: barHeight, background: COLOR.bar });
        const panel = ui.row(
          {
            height,
            gap,
            paddingLeft: gap,
            paddingRight: gap,
            alignItems: 'center',
            background: COLOR.panel,
            interactive: true,
          },
          [ui.box({ width: icon, height: icon, background: accent(row) }), labels[row], bars[row]],
        );
        rowOf.set(panel.id, row);
        return panel;
      });
      panels[0].set({
        onClick() {
          onClick(0);
          panels[0].set({ background: CLICK_COLORS[clicks++ % CLICK_COLORS.length] });
        },
      });
      const columns = inColumns(sizes, panels, (rows) =>
        ui.column({ flex: 1, minWidth: 0, gap: pitch - height, paddingRight: gap }, rows),
      );
      screen = ui.row({ ...SCREEN, fontSize }, columns);
      ui.root.append(screen);
    },
    onClick: (listener) => (onClick = listener),
    setLabel: (row, text) => labels[row].set({ text }),
    setBarWidth: (row, width) => bars[row].set({ width }),
    resize: (width) => screen.set({ width }),
    hitTest: (x, y) => rowOf.get(ui.hitTest(x, y)?.id) ?? -1,
    rects: (row) => [bars[row].parent!, bars[row].parent!.children[0], bars[row]].map((node) => node.rect),
  });
}
