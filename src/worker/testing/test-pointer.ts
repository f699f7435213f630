import {
  InputType,
  packModifiers,
  POINTER_TYPES,
  type InputRecord,
  type ModifierKeys,
  type PointerType,
} from '../../shared/input.ts';
import { show } from '../arguments.ts';
import type { Screen } from '../screen.ts';
import { Widget } from '../tree/widget.ts';

export interface PointerOptions extends Partial<ModifierKeys> {
  /** 0, the default, is the primary button; 2 is the secondary. */
  readonly button?: number;
  /** Tells fingers apart. The default is 1. */
  readonly pointerId?: number;
  /** The default is `'mouse'`. */
  readonly pointerType?: PointerType;
}

/** Queues pointer input for the next `step`. Positions are CSS pixels on the canvas. */
export interface TestPointer {
  move(x: number, y: number, options?: PointerOptions): void;
  /** Without a position, it acts where the pointer last was. So does `up`. */
  down(x?: number, y?: number, options?: PointerOptions): void;
  up(x?: number, y?: number, options?: PointerOptions): void;
  /** A press and a release. */
  click(x: number, y: number, options?: PointerOptions): void;
  /** The same, where the middle of a node shows. Whatever is on top there gets it. */
  click(node: Widget, options?: PointerOptions): void;
  /** Ends a press without a click, as when the browser takes over a touch. The default is the pointer last used. */
  cancel(options?: PointerOptions): void;
  /** Takes the pointer off the canvas. */
  leave(options?: PointerOptions): void;
  wheel(x: number, y: number, dx: number, dy: number, options?: PointerOptions): void;
}

function middleOf(node: Widget, { scale, offsetX, offsetY }: Screen): [number, number] {
  const { width, height } = node.rect;
  if (width === 0 || height === 0) throw new Error('Weft: the node to click had no area at the last step');
  const { x, y } = node.toRoot(width / 2, height / 2);
  return [x * scale + offsetX, y * scale + offsetY];
}

export function createTestPointer(
  send: (type: InputType, fields: Partial<InputRecord>) => void,
  screen: Screen,
): TestPointer {
  let last = { x: 0, y: 0, pointerId: 1, pointerType: 0 };
  const act = (type: InputType, x = last.x, y = last.y, options: PointerOptions = {}, wheel?: object): void => {
    if (typeof x !== 'number' || typeof y !== 'number') {
      throw new TypeError(`Weft: the pointer takes x and y as numbers, not ${show(x)} and ${show(y)}`);
    }
    const { button = 0, pointerId = 1, pointerType = 'mouse' } = options;
    if (!POINTER_TYPES.includes(pointerType)) {
      throw new TypeError(`Weft: pointerType takes ${POINTER_TYPES.join(', ')}, not ${show(pointerType)}`);
    }
    const moved = type === InputType.Move && { deltaX: x - last.x, deltaY: y - last.y };
    last = { x, y, pointerId, pointerType: POINTER_TYPES.indexOf(pointerType) };
    send(type, { ...last, ...moved, ...wheel, button, modifiers: packModifiers(options) });
  };
  const end = (type: InputType, options?: PointerOptions): void =>
    send(type, { ...last, pointerId: options?.pointerId ?? last.pointerId });
  return {
    move: (x, y, options) => act(InputType.Move, x, y, options),
    down: (x, y, options) => act(InputType.Down, x, y, options),
    up: (x, y, options) => act(InputType.Up, x, y, options),
    click(...given: [number, number, PointerOptions?] | [Widget, PointerOptions?]) {
      if (given[0] === null || given[0] === undefined) throw new TypeError('Weft: there is no node to click');
      const [x, y, options] = (given[0] instanceof Widget ? [...middleOf(given[0], screen), given[1]] : given) as [
        number,
        number,
        PointerOptions?,
      ];
      act(InputType.Down, x, y, options);
      act(InputType.Up, x, y, options);
    },
    cancel: (options) => end(InputType.Cancel, options),
    leave: (options) => end(InputType.Leave, options),
    wheel: (x, y, deltaX, deltaY, options) => act(InputType.Wheel, x, y, options, { deltaX, deltaY }),
  };
}
