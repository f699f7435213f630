import { InputType, Modifier, packModifiers, POINTER_TYPES, type PointerType } from '../../shared/input.ts';
import type { PageInput } from './page-input.ts';

/** The bit in `buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16, 32];

/** A line of wheel travel. Browsers that count in lines give three for a notch, and the others about 100 px. */
const LINE_PX = 32;

/** Writes pointer events to the ring, and keeps those that the UI takes from the browser and from a game beneath. */
export function forwardPointers(input: PageInput): void {
  const { element, canvas, sink, signal } = input;
  const beneath = element !== canvas;
  /** The pointers that are down, and whether each went down on the UI. */
  const down = new Map<number, boolean>();
  const touchesOnUi = new Set<number>();
  let lastOnUi = false;
  let mouseId = 1;

  const send = (type: InputType, event: MouseEvent & Partial<PointerEvent>, deltaX = 0, deltaY = 0): void => {
    if (event.pointerType === 'mouse') mouseId = event.pointerId ?? mouseId;
    const [x, y] = input.locate(event);
    // Once a game beneath has had a press, the UI must not act on it too, even if it has changed since.
    const forGame = document.pointerLockElement || (beneath && type === InputType.Down && !input.hitAt(event));
    sink.push({
      type,
      time: event.timeStamp,
      x,
      y,
      deltaX,
      deltaY,
      pointerId: event.pointerId ?? mouseId,
      pointerType: Math.max(0, POINTER_TYPES.indexOf(event.pointerType as PointerType)),
      button: Math.max(0, event.button),
      modifiers: packModifiers(event) | (forGame ? Modifier.ForGame : 0),
      text: '',
    });
  };
  const cancel = (pointerId: number): void => {
    if (down.delete(pointerId)) input.send(InputType.Cancel, { pointerId });
  };
  const cancelAll = (): void => down.forEach((_, pointerId) => cancel(pointerId));

  /** @param listener Returns whether the event is the UI's. */
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => boolean | void,
    prevents = false,
  ): void => {
    const hear = (event: HTMLElementEventMap[Name]): void => {
      if (!listener(event)) return;
      if (prevents && event.cancelable) event.preventDefault();
      if (beneath) event.stopImmediatePropagation();
    };
    element.addEventListener(name, hear, { signal, capture: true, passive: !prevents });
  };

  on('pointerdown', (event) => {
    cancel(event.pointerId);
    down.set(event.pointerId, (lastOnUi = input.hitAt(event) > 0));
    // The release must arrive even if it happens off the canvas.
    if (event.isTrusted && !document.pointerLockElement) (event.target as Element).setPointerCapture(event.pointerId);
    send(InputType.Down, event);
    return lastOnUi;
  });
  on('pointermove', (event) => {
    // A context menu or a dialog of the browser's has swallowed the release.
    if (event.isTrusted && event.buttons === 0) cancel(event.pointerId);
    // While one button is held, the DOM reports the others as moves.
    if (event.button < 0 || !event.isTrusted) send(InputType.Move, event, event.movementX, event.movementY);
    else send(event.buttons & BUTTON_BITS[event.button] ? InputType.Down : InputType.Up, event);
    return down.get(event.pointerId);
  });
  for (const name of ['pointerup', 'pointercancel'] as const) {
    on(name, (event) => {
      const onUi = down.get(event.pointerId);
      down.delete(event.pointerId);
      send(name === 'pointerup' ? InputType.Up : InputType.Cancel, event);
      return onUi;
    });
  }
  on('pointerleave', (event) => {
    if (event.target === element) send(InputType.Leave, event);
  });

  const onWheel = (event: WheelEvent): boolean => {
    const { width, height } = input.watcher.surface;
    const { deltaMode, deltaX, deltaY } = event;
    send(InputType.Wheel, event, deltaX * [1, LINE_PX, width][deltaMode], deltaY * [1, LINE_PX, height][deltaMode]);
    return !event.ctrlKey && input.hitAt(event) > 0;
  };
  const onTouchStart = (event: TouchEvent): boolean => {
    const taken = [...event.changedTouches].filter((touch) => input.hitAt(touch) > 0);
    if (event.touches.length === event.changedTouches.length) touchesOnUi.clear();
    for (const { identifier } of taken) touchesOnUi.add(identifier);
    for (const touch of event.changedTouches) if (!taken.includes(touch)) touchesOnUi.delete(touch.identifier);
    return taken.length > 0;
  };
  on('wheel', onWheel, true);
  on('touchstart', onTouchStart, true);
  // The press that asks for the menu may have closed what it was on.
  on('contextmenu', (event) => (event.button === 2 && lastOnUi) || input.hitAt(event) > 0, true);
  if (beneath) {
    for (const name of ['mousedown', 'mouseup', 'click', 'dblclick', 'auxclick'] as const) on(name, () => lastOnUi);
    on('mousemove', () => down.get(mouseId));
    for (const name of ['touchmove', 'touchend', 'touchcancel'] as const) {
      on(name, (event) => [...event.changedTouches].every(({ identifier }) => touchesOnUi.has(identifier)));
    }
  }

  addEventListener('blur', cancelAll, { signal });
  const onLock = (): void => {
    const locked = document.pointerLockElement;
    // Another element gets the releases from now on.
    if (locked && !element.contains(locked)) cancelAll();
    if (locked) input.send(InputType.Leave, { pointerId: mouseId });
  };
  document.addEventListener('pointerlockchange', onLock, { signal });
}
