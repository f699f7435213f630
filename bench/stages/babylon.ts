import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { nextFrame, type Stage } from '../page/scene.ts';
import { COLOR, FONT_FAMILY } from '../page/style.ts';
import { addCanvas } from './canvas.ts';
import { loadBrowserFont } from './font.ts';

export interface BabylonStage extends Stage {
  readonly gui: AdvancedDynamicTexture;
}

export async function babylonStage(fontSize: number): Promise<BabylonStage> {
  await loadBrowserFont();
  const engine = new Engine(addCanvas(), false);
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0, 0, 0, 0);
  scene.activeCamera = new Camera('camera', Vector3.Zero(), scene);
  const gui = AdvancedDynamicTexture.CreateFullscreenUI('gui', true, scene);
  Object.assign(gui.rootContainer, { fontFamily: FONT_FAMILY, fontSize, color: COLOR.text });
  await scene.whenReadyAsync();
  return {
    gui,
    present() {
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      return nextFrame();
    },
  };
}

/** Sets a control's properties. It is placed from its parent's top left unless they say otherwise. */
export function control<Kind extends Control>(target: Kind, props: Partial<Kind>): Kind {
  target.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  target.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  return Object.assign(target, props);
}
