import { inputRecord, InputType, Modifier, packModifiers } from '../../shared/input.ts';
import { matchesKey } from '../../shared/keys.ts';
import type { PageInput } from './page-input.ts';

export type KeyFilter = (event: KeyboardEvent, modifiers: number) => boolean;

/**
 * Writes to the ring the keys pressed while the canvas, or nothing, has the page's focus. Every press that it forwards
 * gets exactly one release, wherever the focus is by then.
 */
export function forwardKeys({ canvas, element, adopted, bridge, sink, signal }: PageInput): void {
  const held = new Map<string, KeyboardEvent>();
  let claims: readonly string[] = [];
  /** A Tab that the browser is acting on, which enters the UI if it lands on the canvas. */
  let tab: KeyboardEvent | undefined;
  bridge.on('keys', (keys) => (claims = keys));

  const send = (type: InputType, { code, key, repeat }: KeyboardEvent, modifiers: number, time: number): void =>
    sink.push(
      inputRecord(type, {
        text: `${code} ${key}`,
        button: Number(repeat && type === InputType.KeyDown),
        modifiers,
        time,
      }),
    );
  const idOf = ({ code, key }: KeyboardEvent): string => code || key;
  const press = (event: KeyboardEvent, flags = 0): void => {
    if (!event.repeat) {
      release(event, Modifier.Lost);
      held.set(idOf(event), event);
    }
    send(InputType.KeyDown, event, packModifiers(event) | flags, event.timeStamp);
  };
  const release = (event: KeyboardEvent, modifiers: number, time = performance.now()): void => {
    if (held.delete(idOf(event))) send(InputType.KeyUp, event, modifiers, time);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const [target] = path;
    const nowhere = [window, document, document.documentElement, document.body].some((each) => each === target);
    const ours =
      target === canvas || target === element || (path.includes(element) && target instanceof HTMLCanvasElement);
    const entering = !ours && claims.includes('Tab') && !claims.includes('Enter');
    const filter = path.map((each) => adopted.get(each)).find(Boolean);
    const forwards = filter
      ? filter(event, packModifiers(event))
      : ours || (nowhere && !(event.key === 'Tab' && entering));
    tab = !forwards && !filter && event.key === 'Tab' ? event : undefined;
    // Autofill sends events with no key. A repeat whose press went elsewhere is not ours either.
    if (!forwards || !event.key || event.isComposing || (event.repeat && !held.has(idOf(event)))) return;
    const types = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (matchesKey(claims, event.key, event.code, packModifiers(event)) && (!types || event.key === 'Tab')) {
      event.preventDefault();
    }
    press(event, types ? Modifier.InField : 0);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    tab = undefined;
    release(event, packModifiers(event), event.timeStamp);
    // macOS reports no release for a key pressed while Command is down.
    if (event.key === 'Meta')
      held.forEach((each) => each.metaKey && each.key.length === 1 && release(each, Modifier.Lost));
  };
  const onFocus = (): void => {
    if (tab && claims.includes('Tab')) press(tab);
    tab = undefined;
  };
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('blur', () => held.forEach((each) => release(each, Modifier.Lost)), { signal });
  canvas.addEventListener('focus', onFocus, { signal });
}
