/** Rows of panel, icon, label and bar, in columns that share the screen's width. */
import { frameStep, nextFrame, noise, SCREEN, times, type Scene, type Stage } from '../../page/scene.ts';

/** Sizes in pixels. They shrink as rows are added, so that all stay on screen. */
export interface Sizes {
  readonly rows: number;
  readonly columns: number;
  readonly rowsPerColumn: number;
  /** From the top of one row to the top of the next. */
  readonly pitch: number;
  readonly height: number;
  /** Between panels, inside their left and right edges, and between their children. */
  readonly gap: number;
  readonly icon: number;
  readonly fontSize: number;
  readonly barWidth: number;
  readonly barHeight: number;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Widgets {
  /** Makes all the rows at the screen's width. The label takes the width that the icon and the bar leave. */
  build(label: () => string): void;
  setLabel(row: number, text: string): void;
  /** The bar keeps its right edge. */
  setBarWidth(row: number, width: number): void;
  resize(width: number): void;
  /** The row whose panel is at a point, or -1. */
  hitTest(x: number, y: number): number;
  /** The rects of a row's panel, icon and bar, on the screen. */
  rects(row: number): Rect[];
  /** For a library that hears the pointer on a worker. The others are asked what a release on the page hit. */
  onClick?(listener: (row: number) => void): void;
}

export function sizesOf(options: URLSearchParams): Sizes {
  const rows = Number(options.get('widgets') ?? 10_000) / 4;
  const columns = Math.round(Math.sqrt(rows) / 2);
  const rowsPerColumn = Math.ceil(rows / columns);
  // The DOM rounds lengths down to 1/64 of a pixel.
  const unit = Math.floor(Math.floor(SCREEN.height / rowsPerColumn) * 6.4) / 64;
  const [pitch, height, gap, icon, fontSize, barWidth, barHeight] = [10, 9, 2, 7, 7, 14, 3].map((size) => size * unit);
  return { rows, columns, rowsPerColumn, pitch, height, gap, icon, fontSize, barWidth, barHeight };
}

/** Makes each column from the rows that belong in it. */
export function inColumns<Row, Column>(sizes: Sizes, rows: Row[], create: (rows: Row[]) => Column): Column[] {
  const { columns, rowsPerColumn } = sizes;
  return times(columns, (column) => create(rows.slice(column * rowsPerColumn, (column + 1) * rowsPerColumn)));
}

/** Where things go at a width, for the libraries that have no layout. */
export function placeByHand(sizes: Sizes, width: number): { columnWidth: number; panelWidth: number } {
  const columnWidth = width / sizes.columns;
  return { columnWidth, panelWidth: columnWidth - sizes.gap };
}

/** Labels that repeat only after 900,000. */
function labels(): () => string {
  let number = 0;
  return () => `Lv ${100_000 + (number = (number + 386_117) % 900_000)}`;
}

export const HITS_PER_STEP = 100;
const HITS_AFTER_MOVE = 10;
const POSE_WIDTH = 1850;

/** It lies in the first row at any size. */
export const CLICK_POINT = { x: 5, y: 1 } as const;

export function widgetsScene(stage: Stage, sizes: Sizes, widgets: Widgets): Scene {
  const { rows } = sizes;
  const label = labels();
  let points = 0;
  const hitSomewhere = (count: number): void => {
    for (const end = points + count; points < end; points++) {
      widgets.hitTest(noise(2 * points) * POSE_WIDTH, noise(2 * points + 1) * sizes.rowsPerColumn * sizes.pitch);
    }
  };
  const relabel = (first: number, stride: number): void => {
    for (let row = first % stride; row < rows; row += stride) widgets.setLabel(row, label());
  };
  const resize = frameStep(stage, (frame) => widgets.resize(SCREEN.width - 1 - ((frame * 37.3) % 69)));
  const click = (row: number): void => widgets.setLabel(row, label());
  let release: PointerEvent | undefined;
  if (widgets.onClick) widgets.onClick(click);
  else addEventListener('pointerup', (event) => (release = event));
  // A change between frames would have Lightning's own loop draw the next one a second time.
  const answerRelease = (): void => {
    if (release) click(widgets.hitTest(release.clientX, release.clientY));
    release = undefined;
  };

  return {
    stage,
    steps: {
      build: frameStep(stage, () => widgets.build(label)),
      allLabels: frameStep(stage, () => relabel(0, 1)),
      someLabels: frameStep(stage, (frame) => {
        for (let draw = 0; draw < rows / 100; draw++)
          widgets.setLabel(Math.floor(noise(frame * rows + draw) * rows), label());
      }),
      /** A tenth of the widgets: the label and the bar of every fifth row. */
      tenth: frameStep(stage, (frame) => {
        answerRelease();
        relabel(frame, 5);
        for (let row = frame % 5; row < rows; row += 5) {
          widgets.setBarWidth(row, sizes.barWidth * (0.2 + 0.8 * noise(frame * rows + row)));
        }
      }),
      resize,
      hit: () => hitSomewhere(HITS_PER_STEP),
      /** Gives microseconds a hit. The span is too short for the trace to show, and for the system to interrupt often. */
      async hitAfterMove() {
        await resize();
        const start = performance.now();
        hitSomewhere(HITS_AFTER_MOVE);
        return ((performance.now() - start) * 1000) / HITS_AFTER_MOVE;
      },
      idle: frameStep(stage, () => {}),
      /** A library on the page draws only for a click. One on a worker must update to hear of it. */
      still() {
        if (!release && !widgets.onClick) return nextFrame();
        answerRelease();
        return stage.present();
      },
    },
    async pose() {
      const fixedLabel = labels();
      for (let row = 0; row < rows; row++) {
        widgets.setLabel(row, fixedLabel());
        widgets.setBarWidth(row, sizes.barWidth * (0.3 + 0.7 * noise(row)));
      }
      widgets.resize(POSE_WIDTH);
      await stage.present();
      return times(200, (sample) => {
        const row = Math.floor(noise(sample) * rows);
        const rects = widgets.rects(row);
        const hit = widgets.hitTest(rects[0].x + rects[0].width / 2, rects[0].y + rects[0].height / 2);
        if (hit !== row) throw new Error(`The middle of row ${row} hits row ${hit}.`);
        return rects.flatMap(({ x, y, width, height }) => [x, y, width, height]);
      }).flat();
    },
  };
}
