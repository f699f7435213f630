/** The page's half of the mirror: it shows what the worker describes, keeps the two focuses together, and forwards acts. */

import { TOP_KEY } from '../../shared/mirror.ts';
import type { ClientPoint, PageInput } from '../input/page-input.ts';
import { createAnnouncer } from './announcer.ts';
import { Elements, isField } from './elements.ts';
import { Typing } from './typing.ts';

/** How far, in CSS pixels, a finger may stray and still tap. */
const TAP_SLOP = 8;

/** Chromium makes all that lies outside a fullscreen element inert, and a canvas can show no children. */
function warnIfAlone(canvas: HTMLCanvasElement): void {
  if (!canvas.matches(':fullscreen')) return;
  console.warn(
    "Weft: screen readers, the IME, the clipboard and on-screen keyboards cannot reach a fullscreen canvas. Call requestFullscreen on the canvas's parent.",
  );
}

export class PageMirror {
  readonly #input: PageInput;
  readonly #elements = new Elements();
  readonly #typing: Typing;
  /** The key of the element that the worker wants focused. */
  #wanted = TOP_KEY;
  /** Whether that is news, or its element lost the focus by a change to the DOM. Only then is it taken from nowhere. */
  #claims = false;
  /** True while this code moves the browser's focus, so that the events are not taken for the player's. */
  #moving = false;

  constructor(input: PageInput) {
    const { bridge, signal } = input;
    const elements = this.#elements;
    const announce = createAnnouncer(elements.layer);
    this.#input = input;
    this.#cover();
    this.#typing = new Typing(bridge, elements, signal, () => this.#followWorker());
    bridge.on('announce', (message) => announce(...message));
    bridge.on('mirror', (update) => {
      const held = this.#holdsFocus;
      this.#cover();
      this.#quietly(() => elements.apply(update));
      this.#claims ||= (update.focus !== this.#wanted && update.focus !== TOP_KEY) || (held && !this.#holdsFocus);
      this.#wanted = update.focus;
      this.#followWorker();
    });
    signal.addEventListener('abort', () => elements.layer.remove());
    input.canvas.addEventListener('fullscreenchange', () => warnIfAlone(input.canvas), { signal });
    this.#listenToReaders();
    this.#listenToPresses();
  }

  get #active(): Element | null {
    return (this.#input.canvas.getRootNode() as Document | ShadowRoot).activeElement ?? null;
  }

  get #holdsFocus(): boolean {
    return this.#elements.layer.contains(this.#active);
  }

  #cover(): void {
    const { canvas, watcher } = this.#input;
    this.#elements.cover(canvas, [canvas.clientLeft + watcher.paddingX, canvas.clientTop + watcher.paddingY]);
  }

  /** Listens ahead of the page, which may stop an event on its way down. */
  #on<Name extends keyof WindowEventMap>(name: Name, hear: (event: WindowEventMap[Name]) => unknown): void {
    addEventListener(name, hear, { signal: this.#input.signal, capture: true });
  }

  #listenToReaders(): void {
    const { bridge, canvas, signal } = this.#input;
    const elements = this.#elements;
    const typing = this.#typing;
    const act = (action: 'click' | 'focus', target: EventTarget | null): void => {
      const key = elements.keyOf(target);
      if (key === undefined) return;
      bridge.send('reader', [action, key]);
      typing.report(null);
    };
    this.#input.adopt(elements.layer, (event, modifiers) => {
      const [target] = event.composedPath();
      // A phone's screen reader moves a slider by sending it arrow keys, without giving it the focus.
      if (target !== this.#active) act('focus', target);
      return !isField(target) || typing.filterKey(event, modifiers);
    });
    this.#on('click', (event) => act('click', event.composedPath()[0]));
    const onFocusIn = ({ target }: FocusEvent): void => {
      if (this.#moving || target === elements.editing) return;
      act('focus', target);
      typing.enter(isField(target) ? target : undefined, true);
    };
    const onFocusOut = ({ target, relatedTarget }: FocusEvent): void => {
      // An element stays the active one while the whole window is in the background.
      if (this.#moving || target !== elements.editing || target === this.#active) return;
      typing.enter(undefined, false);
      if (elements.keyOf(relatedTarget) === undefined) typing.report({ left: elements.keyOf(target)! });
    };
    elements.layer.addEventListener('focusin', onFocusIn, { signal });
    elements.layer.addEventListener('focusout', onFocusOut, { signal });
    canvas.addEventListener('focus', () => this.#moving || this.#wanted === TOP_KEY || typing.report(null), { signal });
    for (const name of ['scroll', 'resize'] as const) this.#on(name, () => this.#cover());
  }

  /** A phone opens its keyboard only for a field that takes the focus inside the gesture, long before the worker knows. */
  #listenToPresses(): void {
    const input = this.#input;
    const elements = this.#elements;
    const ours = (event: Event): boolean => event.composedPath().includes(input.element);
    const enterFieldAt = (point: ClientPoint, again: boolean): void => {
      const field = elements.fieldOf(input.nodeAt(point));
      if (field && !field.disabled) this.#focus(field, again);
      // If the press was for something else after all, the answer takes the focus away again.
      if (elements.editing) this.#typing.report(null);
    };
    this.#on('pointerdown', (event) => {
      if (!ours(event) || !this.#typing.composing) return;
      this.#typing.finishComposition();
      this.#focus(elements.editing!, true);
    });
    this.#on('mousedown', (event) => {
      if (!ours(event)) return;
      if (event.button === 0) enterFieldAt(event, false);
      if (elements.editing) event.preventDefault();
    });
    let start: Touch | undefined;
    addEventListener('touchstart', (event) => (start = ours(event) ? event.changedTouches[0] : undefined), {
      signal: input.signal,
      capture: true,
      passive: true,
    });
    this.#on('touchend', ({ changedTouches }) => {
      const end = [...changedTouches].find(({ identifier }) => identifier === start?.identifier);
      if (!start || !end || Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) > TAP_SLOP) return;
      enterFieldAt(start, true);
    });
  }

  /** Moves the browser's focus to where the worker's is, unless some other part of the page has it. */
  #followWorker(): void {
    if (!this.#typing.answered) return;
    const { canvas, element } = this.#input;
    const active = this.#active;
    const wanted = this.#elements.get(this.#wanted);
    const nowhere = document.activeElement === document.body && document.hasFocus();
    const inside = this.#holdsFocus || (nowhere && this.#claims);
    const onCanvas = active === element || (active instanceof HTMLCanvasElement && element.contains(active));
    this.#claims = false;
    if (wanted && (inside || onCanvas || active === canvas)) this.#focus(wanted, false);
    else if (inside) this.#focus(canvas, false);
    this.#typing.write(() => this.#focus(this.#elements.editing!, true));
  }

  /** @param again Gives the focus afresh to an element that has it, which resets the IME and opens a closed keyboard. */
  #focus(element: HTMLElement, again: boolean): void {
    if (element === this.#active && !again) return;
    this.#quietly(() => {
      if (again) element.blur();
      element.focus({ preventScroll: true });
    });
  }

  #quietly(change: () => void): void {
    this.#moving = true;
    try {
      change();
    } finally {
      this.#moving = false;
    }
    const active = this.#active;
    this.#typing.enter(isField(active) && this.#holdsFocus ? active : undefined, false);
  }
}
