import { Encoding } from '../atlas/glyph-format.ts';

/** The resolution of the distance fields that Weft makes. */
export const FIELD_PIXELS_PER_EM = 40;

/** The pixels of distance that the values 0 to 1 span in RGB. A narrow range keeps enlarged edges smooth. */
export const FIELD_RANGE = 6;

/** The same for the true distance in alpha, which reaches 0.2 em to either side for outlines and shadows. */
export const FIELD_ALPHA_RANGE = 16;

/** The widest and tallest field. A larger glyph is drawn at a lower resolution. */
export const MAX_FIELD_SIZE = 256;

/** How the shader reads such a field. */
export const FIELD_FORMAT = {
  encoding: Encoding.Mtsdf,
  channel: 0,
  nearest: false,
  range: FIELD_RANGE,
  alphaRange: FIELD_ALPHA_RANGE,
};
