/** In the order of the standard mapping, by their names on an Xbox pad. */
// prettier-ignore
export const GAMEPAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS', 'Up', 'Down', 'Left', 'Right', 'Home',
] as const;

export type GamepadButton = (typeof GAMEPAD_BUTTONS)[number];

export const GAMEPAD_STICKS = ['left', 'right', 'triggers'] as const;

export type GamepadStick = (typeof GAMEPAD_STICKS)[number];
