// Reads the cell table. `src/shared/cells.ts` describes its records.

struct Frame {
  // The size of a device pixel in clip space.
  toClip: vec2f,
  // Where the root's top left lies, in device pixels.
  origin: vec2f,
  // Device pixels for each UI unit.
  scale: f32,
  directory: u32,
  // The animation clock, in ticks.
  time: i32,
  // The depth that nothing can hide, and 1 if the game's depths are tested.
  nearest: f32,
  testsDepth: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var cells: texture_2d<u32>;
@group(0) @binding(2) var glyphPages: texture_2d_array<f32>;
@group(0) @binding(3) var smoothSampler: sampler;

const PAGE_SIZE = 1024.0;
const POINTER = 0xffffffu;

const KIND_BAR = 2u;
const KIND_GLYPH = 3u;
const KIND_OUTLINE = 4u;
const KIND_SHADOW = 5u;
const KIND_INNER_SHADOW = 6u;
const KIND_IMAGE = 7u;

// What a quad's vertex stage works out, in its node's coordinates.
struct Shape {
  // Left, top, right and bottom of all that may be drawn.
  bounds: vec4f,
  // These reach the fragment stage unchanged.
  a: vec4u,
  b: vec4u,
  c: vec4u,
}

// How a node's units map to device pixels, for snapping.
struct Grid {
  scale: vec2f,
  offset: vec2f,
  // False under rotation, animation or perspective.
  snaps: bool,
}

fn cell(index: u32) -> vec4u {
  return textureLoad(cells, vec2u(index & 2047u, index >> 11u), 0);
}

fn floatCell(index: u32) -> vec4f {
  return bitcast<vec4f>(cell(index));
}

// The `index`th word of a list that starts at a cell.
fn listed(first: u32, index: u32) -> u32 {
  return cell(first + (index >> 2u))[index & 3u];
}

fn unpackLengths(words: vec2u) -> vec4f {
  return vec4f(vec4u(words.x, words.x >> 16u, words.y, words.y >> 16u) & vec4u(0xffffu)) / 8.0;
}

fn packLengths(lengths: vec4f) -> vec2u {
  let eighths = vec4u(clamp(lengths * 8.0 + 0.5, vec4f(0.0), vec4f(65535.0)));
  return eighths.xz | (eighths.yw << vec2u(16u));
}

// Premultiplies.
fn unpackColor(word: u32) -> vec4f {
  let color = vec4f(vec4u(word, word >> 8u, word >> 16u, word >> 24u) & vec4u(255u)) / 255.0;
  return vec4f(color.rgb * color.a, color.a);
}

// Sends an edge that lies exactly between two pixels the same way whatever rounding error it carries.
const SNAP_BIAS = 1.0 / 128.0;

// The nearest point that lies on a corner of a device pixel.
fn snap(grid: Grid, point: vec2f) -> vec2f {
  if (!grid.snaps) { return point; }
  return (floor(point * grid.scale + grid.offset + 0.5 + SNAP_BIAS) - grid.offset) / grid.scale;
}
