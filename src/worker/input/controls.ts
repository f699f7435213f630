import { GAMEPAD_BUTTONS, GAMEPAD_STICKS } from '../../shared/gamepads.ts';
import { InputType, Modifier, type InputRecord } from '../../shared/input.ts';
import { ALL_KEYS, CHARACTER_KEYS, matchesKey } from '../../shared/keys.ts';
import type { Pair } from '../props/kinds.ts';
import { ROOT } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import type { Held, InputContext, Trigger } from './context.ts';
import { describeBase } from './dispatcher.ts';

const ENGAGED_KEYS = ['Enter', ' ', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const CENTRE: Pair = [0, 0];
const SHORTCUT = Modifier.Ctrl | Modifier.Alt | Modifier.Meta;

/** Shares out keys and gamepad input between the focused node, navigation and the game. */
export class Controls {
  /** Whether Tab would find a node to enter the UI at. Whoever tells the page keeps it current. */
  hasStops = false;
  readonly #context: InputContext;
  readonly #cancelDrags: () => boolean;
  readonly #held = new Map<string, Held>();
  /** Where the game last saw each stick. */
  readonly #gameSticks = new Map<string, Pair>();
  /**
   * Where the focus was left by an Escape that nothing took. While it is still there, the next Tab is the page's, so
   * that the keyboard is never stuck on the canvas.
   */
  #escapedAt: Widget | null | undefined = undefined;

  constructor(context: InputContext, cancelDrags: () => boolean) {
    this.#context = context;
    this.#cancelDrags = cancelDrags;
  }

  /** The chords that a press would be taken for now. */
  get claims(): string[] {
    const { scene, dispatcher, focus, extras } = this.#context;
    const { path } = focus;
    const claims = path.flatMap(({ id }) => {
      const keys = scene.tree.props.keys[id] as string[] | 'all' | undefined;
      return keys === 'all' ? ALL_KEYS : (keys ?? []);
    });
    if ((focus.engaged || this.hasStops) && this.#escapedAt !== focus.node) claims.push('Tab');
    if (!focus.engaged) return claims;
    if (extras?.carry.at || dispatcher.nearest(path, 'onBack')) claims.push('Escape');
    if (focus.scope !== ROOT) claims.push(CHARACTER_KEYS);
    return [...claims, ...ENGAGED_KEYS, ...(extras?.actions.pageKeys ?? [])];
  }

  handle(record: InputRecord): void {
    const { dispatcher, focus } = this.#context;
    const { type, text, pointerId: gamepad, modifiers } = record;
    if (type === InputType.PadMove) return this.#moveStick(record);
    const onPad = type === InputType.PadDown || type === InputType.PadUp;
    const button = GAMEPAD_BUTTONS[record.button];
    const code = onPad ? `Gamepad${button}` : text.slice(0, text.indexOf(' '));
    const key = onPad ? code : text.slice(code.length + 1);
    const id = onPad ? code + gamepad : code || key;
    const down = type === InputType.KeyDown || type === InputType.PadDown;
    const repeat = !onPad && record.button === 1;
    const base = describeBase(record);
    const modal = focus.scope !== ROOT;
    let held = this.#held.get(id);
    if (!down) {
      this.#held.delete(id);
      held?.release?.((modifiers & Modifier.Lost) !== 0);
    } else if (!repeat || !held?.game) {
      if ((modifiers & SHORTCUT) === 0) focus.setByPointer(false);
      const taken = this.#take(key, code, modifiers, { ...base, repeat, device: onPad ? 'gamepad' : 'keyboard' });
      // A repeat belongs to whoever got the press.
      if (!repeat || !held) {
        held?.release?.(true);
        this.#held.set(id, (held = taken === true ? {} : taken || { game: true, behindModal: modal }));
      }
    }
    if (!held?.game) return;
    dispatcher.toGame(
      onPad
        ? { type: down ? 'gamepaddown' : 'gamepadup', gamepad, button, ...base }
        : { type: down ? 'keydown' : 'keyup', key, code, repeat, ...base },
      held.behindModal || (down && modal),
    );
  }

  /** Ends the presses of nodes that have lost the focus. */
  refresh(): void {
    for (const [id, { node, release }] of this.#held) {
      if (!node || node === this.#context.focus.node) continue;
      this.#held.set(id, {});
      release?.(true);
    }
  }

  /** Offers a press to the nodes around the focus, and then to navigation. Returns false if none takes it. */
  #take(key: string, code: string, modifiers: number, trigger: Trigger): Held | boolean {
    const { scene, dispatcher, focus, extras } = this.#context;
    const { device, ...fields } = trigger;
    const { path } = focus;
    if (key === 'Escape' && this.#cancelDrags()) return true;
    const carrying = extras?.carry.at && this.#act(key, trigger);
    if (carrying) return carrying;
    let typing = false;
    for (const node of path) {
      const keys = node.alive ? (scene.tree.props.keys[node.id] as string[] | 'all' | undefined) : [];
      const listed = typeof keys === 'object';
      if (listed && !matchesKey(keys, key, code, modifiers)) continue;
      if (dispatcher.fire([node], 'onKey', { ...fields, key, code }, path[0]) || listed) return true;
      typing ||= keys === 'all' && device === 'keyboard';
      if (typing && key !== 'Tab' && key !== 'Escape') {
        if (extras?.typeKey(node, key, code, modifiers, fields) !== false) return true;
        break;
      }
    }
    return ((modifiers & SHORTCUT) === 0 && this.#act(key, trigger)) || typing;
  }

  #act(key: string, trigger: Trigger): Held | boolean {
    const { focus, extras } = this.#context;
    const leaves = key === 'Tab' && this.#escapedAt === focus.node;
    const taken = !leaves && (extras?.actions.act(key, trigger) ?? false);
    const escapes = !taken && key === 'Escape' && focus.engaged;
    if (escapes && focus.scope === ROOT) focus.moveTo(0);
    if (key !== 'Shift') this.#escapedAt = escapes ? focus.node : undefined;
    return taken;
  }

  #moveStick(record: InputRecord): void {
    const { dispatcher, focus, extras } = this.#context;
    const { x, y, pointerId: gamepad } = record;
    const stick = GAMEPAD_STICKS[record.button];
    const base = describeBase(record);
    const id = stick + gamepad;
    const last = this.#gameSticks.get(id) ?? CENTRE;
    const taken = extras?.actions.moveStick(id, stick, [x, y], last, base) || focus.scope !== ROOT;
    // When the UI takes over a stick that was out, the game sees it return to the centre.
    const seen: Pair = taken ? CENTRE : [x, y];
    this.#gameSticks.set(id, seen);
    if (seen[0] === last[0] && seen[1] === last[1]) return;
    dispatcher.toGame({ type: 'gamepadmove', gamepad, stick, x: seen[0], y: seen[1], ...base });
  }
}
