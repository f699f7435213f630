import { joystick } from 'weft-ui/widgets';
import type { Point, Props, Ui, Widget } from 'weft-ui/worker';
import { CAPTION, FIGURE, formatCount, PLATE, quietButton, SMALL, spread, whenNarrower } from '../look.ts';
import { MAGAZINE, type Shooter } from '../shooter.ts';
import { createRadar } from './radar.ts';

export interface Hud {
  readonly node: Widget;
  /** Shows the game's present state. Props that have not changed cost nothing. */
  sync(aim: Point): void;
}

export interface HudParts {
  readonly hotbar: Widget;
  readonly chat: Widget;
  /** Buttons that show where there is room. The menu has the same. */
  readonly shortcuts: Readonly<Record<string, () => void>>;
  readonly onPause: () => void;
  readonly onFire: () => void;
  readonly onTilt: (tilt: Point) => void;
}

function createCrosshair(ui: Ui): Widget {
  const tick = (anchor: Props['anchor'], width: number, height: number): Widget =>
    ui.box({ anchor, width, height, radius: 1, background: '$crosshair' });
  return ui.box({ name: 'crosshair', x: -18, y: -18, width: 36, height: 36 }, [
    tick('top', 2, 10),
    tick('bottom', 2, 10),
    tick('left', 10, 2),
    tick('right', 10, 2),
    tick('center', 2, 2),
  ]);
}

/** One thumb aims and the other fires. The stick also turns the arrow keys into aim. */
function createTouchControls(ui: Ui, { onFire, onTilt }: HudParts): Widget {
  return ui.row({ name: 'joystick', justifyContent: 'space-between', alignItems: 'center', skipNavigation: true }, [
    joystick(ui, { width: 112, stick: 'none', onChange: onTilt }),
    ui.button('Fire', { width: 88, height: 88, radius: 44, onPress: onFire }),
  ]);
}

function announceWave(ui: Ui, parent: Widget, wave: number): void {
  const hint = wave === 1 ? 'Shoot the drones before they cross.' : 'They are getting faster.';
  const banner = ui.column({ anchor: 'top', y: '24%', alignItems: 'center', live: 'polite' }, [
    ui.text(`WAVE ${wave}`, {
      fontSize: 54,
      fontWeight: 700,
      letterSpacing: 4,
      textGradient: ['#fff3b0', '#f2902b'],
      textOutline: { width: 2, color: '#2b1206' },
    }),
    ui.text(hint),
  ]);
  parent.append(banner);
  void banner
    .animate({ opacity: 1, scale: 1 }, { from: { opacity: 0, scale: 0.6 }, spring: true })
    .then(() => banner.animate({ opacity: 0, translateY: -24 }, { delay: 1800, duration: 400 }))
    .then(() => banner.destroy());
}

export function createHud(ui: Ui, game: Shooter, parts: HudParts): Hud {
  const { hotbar, chat } = parts;
  const crosshair = createCrosshair(ui);
  const radar = createRadar(ui, game);
  const health = ui.progress({ name: 'health', label: 'Health', width: '100%', height: 12, transition: 200 });
  const healthFigure = ui.text('', FIGURE);
  const ammo = ui.text('', { ...FIGURE, name: 'ammo' });
  const ammoCaption = ui.text('', { ...CAPTION, wrap: false });
  const rounds = Array.from({ length: MAGAZINE }, () => ui.box({ flex: 1, height: 12, radius: 2 }));
  const wave = ui.text('', CAPTION);
  const score = ui.text('', { ...FIGURE, name: 'score' });
  const multiplier = ui.text('', { fontWeight: 700, color: '$warning', position: 'absolute', left: '100%', bottom: 0 });
  const hurt = ui.box({ anchor: 'stretch', opacity: 0, borderWidth: 6, borderColor: '$danger' });

  const plate: Props = { ...PLATE, flex: 1, minWidth: 0, maxWidth: 220 };
  const name = ui.text('', { ...CAPTION, name: 'player-name', wrap: false });
  const tally = ui.column({ gap: 4 }, [wave, ui.box({ alignItems: 'baseline' }, [score, multiplier])]);
  const shortcuts = ui.row({ gap: 6 }, () => {
    for (const [label, onClick] of Object.entries(parts.shortcuts)) quietButton(ui, label, onClick, SMALL);
  });
  const corner = ui.column({ anchor: 'top-right', alignItems: 'flex-end', gap: 14 }, [
    ui.row({ gap: 6 }, [shortcuts, quietButton(ui, 'Pause', parts.onPause, SMALL)]),
    radar.node,
  ]);
  const foot = ui.column({ anchor: 'bottom', width: '100%', gap: 10 }, [
    createTouchControls(ui, parts),
    hotbar,
    ui.row({ justifyContent: 'space-between', gap: 10 }, [
      ui.column(plate, [spread(ui, name, healthFigure), health]),
      ui.column(plate, [spread(ui, ammoCaption, ammo), ui.row({ gap: 3 }, rounds)]),
    ]),
  ]);
  const frame = ui.box({ anchor: 'stretch', safeArea: true, padding: 16 }, [tally, corner, foot, chat]);
  const onResize = whenNarrower(780, (narrow) => {
    hotbar.set({ anchor: narrow ? null : 'bottom', alignSelf: 'center' });
    tally.set({ anchor: narrow ? 'top-left' : 'top', alignItems: narrow ? 'flex-start' : 'center' });
    // The chat's own padding is empty until it opens.
    chat.set({ x: -10, y: narrow ? 52 : -6 });
  });
  frame.set({
    onResize({ width, height }) {
      shortcuts.set({ visible: width >= 1000 });
      radar.node.set({ visible: width >= 480 && height >= 480 });
    },
  });
  const node = ui.box({ name: 'hud', anchor: 'stretch', onResize }, [hurt, crosshair, frame]);
  const shown = { wave: 0, health: 1 };
  return {
    node,
    sync({ x, y }) {
      if (game.wave !== shown.wave) announceWave(ui, node, game.wave);
      if (game.health < shown.health) hurt.animate({ opacity: 0 }, { from: { opacity: 0.9 }, duration: 600 });
      shown.wave = game.wave;
      shown.health = game.health;
      crosshair.set({ translate: [x, y] });
      health.set({ value: game.health, fillColor: game.health > 0.3 ? '$success' : '$danger' });
      healthFigure.set({ text: Math.round(game.health * 100) });
      wave.set({ text: `WAVE ${game.wave}` });
      score.set({ text: formatCount(game.score) });
      multiplier.set({ text: game.multiplier > 1 ? ` ×${game.multiplier}` : '' });
      ammo.set({ text: game.ammo });
      ammoCaption.set({ text: game.reloading === undefined ? 'AMMO' : 'RELOADING' });
      const loaded = game.reloading === undefined ? game.ammo : game.reloading * MAGAZINE;
      rounds.forEach((round, i) => round.set({ background: i < loaded ? '$warning' : '$track' }));
      radar.sync();
    },
  };
}
