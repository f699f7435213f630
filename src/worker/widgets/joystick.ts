import type { GameInput, Point, PointerEvent, Ui } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { DIMS, QUICK, ROUND } from './look.ts';
import { isDisabled, isShown } from './nodes.ts';
import { callback, isRecord, number, oneOf } from './options.ts';

interface JoystickOwn {
  /** Where the stick is pushed: `x` to the right and `y` down, no longer than 1. */
  value: Readonly<Point>;
  /** The share of its travel, around the centre, that counts as none. The default is 0.1. */
  deadZone: number;
  /** The keys that also push it, while no node takes them. The default is `'arrows'`. */
  keyboard: 'arrows' | 'wasd' | 'none';
  /** The gamepad's stick that also pushes it, while no node takes that. The default is `'left'`. */
  stick: 'left' | 'right' | 'none';
  /** The player moved it. Letting go gives `{ x: 0, y: 0 }`. */
  onChange: ((value: Readonly<Point>) => unknown) | undefined;
}

export type JoystickProps = ControlProps<JoystickOwn>;
export type Joystick = Control<JoystickOwn>;

/** The knob's size, as a share of the base's. */
const KNOB = 0.42;

/** Left, right, up and down, by place on the keyboard. */
const KEYS = {
  arrows: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
  wasd: ['KeyA', 'KeyD', 'KeyW', 'KeyS'],
  none: [] as string[],
};

/** Shortens a push to length 1, and spreads what lies outside the dead zone over the whole range. */
function shape({ x, y }: Point, deadZone = 0): Readonly<Point> {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return Object.freeze({ x: 0, y: 0 });
  const strength = (Math.min(1, length) - deadZone) / (1 - deadZone);
  return Object.freeze({ x: (x / length) * strength + 0, y: (y / length) * strength + 0 });
}

function define(): Definition<JoystickOwn> {
  return {
    kind: 'joystick',
    options: {
      value: {
        takes: '{ x, y }',
        passes: (value) => isRecord(value) && Number.isFinite(value.x) && Number.isFinite(value.y),
        initial: shape({ x: 0, y: 0 }),
        copy: (value: Point) => shape(value),
      },
      deadZone: number(0.1, 0, 0.9),
      keyboard: oneOf('arrows', 'wasd', 'none'),
      stick: oneOf('left', 'right', 'none'),
      onChange: callback(),
    },
  };
}

/** An on-screen stick for one finger. Keys and a gamepad push it too, so that a game reads one value for all three. */
export function joystick(ui: Ui, props: JoystickProps = {}): Joystick {
  const definition = define();
  const [own, rest] = readProps(ui, definition, props);
  const size = `${KNOB * 100}%` as const;
  const knob = ui.box({ anchor: 'center', width: size, height: size, radius: ROUND, states: DIMS });
  const look = { width: 128, aspectRatio: 1, flexShrink: 0, radius: ROUND, borderWidth: 2 };
  const node = ui.box({ ...look, background: '$track', borderColor: '$border', role: 'group', label: 'Joystick' }, [
    knob,
  ]);
  const heldKeys = new Set<string>();
  let pointerId: number | undefined;
  let pushed = false;

  /** How far the knob's centre can go from the base's. */
  const travel = (): number => (node.rect.width * (1 - KNOB)) / 2;

  function show({ x, y }: Point): void {
    const resting = x === 0 && y === 0 && pointerId === undefined;
    knob.set({ transition: resting ? QUICK : null });
    knob.set({ translate: [x * travel(), y * travel()], background: resting ? '$textMuted' : '$accent' });
  }

  function push(to: Point): void {
    const value = shape(to, own.deadZone);
    pushed = to.x !== 0 || to.y !== 0;
    show(shape(to));
    if (value.x === own.value.x && value.y === own.value.y) return;
    own.value = value;
    own.onChange?.(value);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    const { width, height } = node.rect;
    push({ x: (event.localX - width / 2) / travel(), y: (event.localY - height / 2) / travel() });
  }

  function onPress(event: PointerEvent): void {
    pointerId ??= event.pointerId;
    onMove(event);
  }

  function letGo(): void {
    pointerId = undefined;
    push({ x: 0, y: 0 });
  }

  function pushOf(input: GameInput): Point | undefined {
    if (input.type === 'gamepadmove') return input.stick === own.stick ? input : undefined;
    if ((input.type !== 'keydown' && input.type !== 'keyup') || !KEYS[own.keyboard].includes(input.code)) return;
    if (input.type === 'keydown') heldKeys.add(input.code);
    else heldKeys.delete(input.code);
    const [left, right, up, down] = KEYS[own.keyboard].map((code) => Number(heldKeys.has(code)));
    return { x: right - left, y: down - up };
  }

  const isUsable = (): boolean => isShown(node) && !isDisabled(node);
  const stopListening = ui.onInput((input) => {
    const to = pushOf(input);
    if (to && pointerId === undefined && isUsable()) push(to);
  });
  // A player whose stick goes away in mid-push must not run on for ever.
  const stopWatching = ui.onLayout(() => {
    if (pushed && !isUsable()) letGo();
    if (node.alive) return;
    stopListening();
    stopWatching();
  });

  return defineControl(node, definition, [own, rest], {
    handlers: {
      onPress,
      onMove,
      // Being a node that drags keeps a scroll view around it from taking the finger.
      onDrag: onMove,
      onRelease: (event) => event.pointerId === pointerId && letGo(),
      onResize: () => show(own.value),
    },
    render(before) {
      if (before?.value !== own.value) show(own.value);
      if (before?.keyboard !== own.keyboard) heldKeys.clear();
    },
  });
}
