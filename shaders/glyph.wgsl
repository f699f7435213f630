// Glyphs. A quad is `[run, glyph, x, y]`, with the pen on the baseline. `src/worker/text/atlas/glyph-format.ts` describes
// runs and glyphs.

const ENCODING_MTSDF = 0u;
const ENCODING_MSDF = 1u;
const ENCODING_SDF = 2u;
const ENCODING_MASK = 3u;
const ENCODING_PICTURE = 5u;

const RUN_SLANTED = 1u;
const RUN_DETAILED = 2u;
const RUN_SILHOUETTE = 4u;
const RUN_HOLLOW = 8u;
const RUN_GRADIENT = 16u;

// How far a faked italic leans, for each unit of height.
const SLANT = 0.2;

// Where a glyph's pixels lie in the atlas, and what they mean. Lengths are in atlas pixels.
struct Field {
  low: vec2f,
  high: vec2f,
  page: u32,
  encoding: u32,
  channel: u32,
  nearest: bool,
  range: f32,
  // The range of the distance that reaches furthest.
  farRange: f32,
}

fn fieldOf(words: vec4u) -> Field {
  let rect = unpackLengths(words.xy);
  let ranges = unpackLengths(words.ww);
  let encoding = (words.z >> 16u) & 15u;
  let farRange = select(ranges.x, ranges.y, encoding == ENCODING_MTSDF);
  return Field(rect.xy, rect.xy + rect.zw, words.z & 0xffffu, encoding, (words.z >> 20u) & 3u, (words.z >> 24u) != 0u, ranges.x, farRange);
}

// `a` is the top left of the glyph's rectangle on the baseline's slant, and atlas pixels for each unit; `b` is the
// glyph's second cell; `c` is the colour, the flags, the run and the baseline.
fn glyphShape(quad: vec4u, grid: Grid) -> Shape {
  let run = cell(quad.x & POINTER);
  let words = cell(quad.y + 1u);
  if (quad.y == 0u || words.y == 0u) { return Shape(); }
  let field = fieldOf(words);
  let pen = bitcast<vec2f>(quad.zw);
  let snapped = snap(grid, pen);
  let plane = floatCell(quad.y) * bitcast<f32>(run.z);
  let texels = (field.high - field.low) / (plane.zw - plane.xy);
  // A bitmap shown at its own size, or enlarged as pixel art, would blur between two pixels.
  let isCrisp = field.encoding >= ENCODING_MASK && (field.nearest || abs(texels.x - abs(grid.scale.x)) < 0.01);
  let origin = vec2f(select(pen.x, snapped.x, isCrisp), snapped.y);
  let rect = origin.xyxy + plane;

  var reach = 0.75 / max(min(abs(grid.scale.x), abs(grid.scale.y)), 1e-6);
  if (!grid.snaps) { reach = 0.0; }
  if ((run.w & RUN_DETAILED) != 0u) {
    let detail = floatCell((quad.x & POINTER) + 1u);
    reach += max(0.0, detail.x + detail.y);
  }
  // These fields are padded for effects, which most text does not have.
  let padding = select(0.0, max(0.0, field.farRange / 2.0 - 1.5), field.encoding == ENCODING_MTSDF) / texels;
  var bounds = rect + vec4f(padding - reach, reach - padding);
  if ((run.w & RUN_SLANTED) != 0u) {
    bounds.x += (origin.y - bounds.w) * SLANT;
    bounds.z += (origin.y - bounds.y) * SLANT;
  }
  let paint = vec4u(run.y, run.w, quad.x & POINTER, bitcast<u32>(origin.y));
  return Shape(bounds, bitcast<vec4u>(vec4f(rect.xy, texels)), words, paint);
}

fn sampleField(field: Field, at: vec2f) -> vec4f {
  return textureSampleLevel(glyphPages, smoothSampler, clamp(at, field.low + 0.5, field.high - 0.5) / PAGE_SIZE, field.page, 0.0);
}

fn beyondField(field: Field, at: vec2f) -> f32 {
  return length(at - clamp(at, field.low, field.high));
}

// How far inside the glyph a point lies, with sharp corners. It holds within half the field's range of the edge.
fn sharpDepth(field: Field, at: vec2f) -> f32 {
  let texel = sampleField(field, at);
  let median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
  var depth = (select(median, texel[field.channel], field.encoding == ENCODING_SDF) - 0.5) * field.range;
  // Channels can clash between two texels, far from any edge. The true distance tells.
  let truth = (texel.a - 0.5) * field.farRange;
  if (field.encoding == ENCODING_MTSDF) { depth = clamp(depth, truth - 1.0, truth + 1.0); }
  return depth - beyondField(field, at);
}

// The share of a pixel, `width` atlas pixels wide, that an edge covers. A field says nothing past its range.
fn edgeCoverage(depth: f32, width: f32, range: f32) -> f32 {
  return saturate(depth / min(width, range) + 0.5);
}

fn sharpCoverage(field: Field, at: vec2f, pixel: vec2f, growth: f32) -> f32 {
  let width = (pixel.x + pixel.y) / 2.0;
  let range = max(0.25, field.range - 2.0 * abs(growth));
  if (width < 1.0) { return edgeCoverage(sharpDepth(field, at) + growth, width, range); }
  // In small text a pixel spans more than one edge, which a single distance cannot tell.
  let across = pixel * vec2f(0.32, 0.1);
  let down = pixel * vec2f(-0.1, 0.32);
  let depths = vec4f(
    sharpDepth(field, at + across),
    sharpDepth(field, at - across),
    sharpDepth(field, at + down),
    sharpDepth(field, at - down),
  );
  return dot(saturate((depths + growth) / min(width * 0.5, range) + 0.5), vec4f(0.25));
}

// `point` is in the node's coordinates, and `pixel` is the size of a device pixel along each of its axes.
fn glyphColor(shape: Shape, point: vec2f, pixel: vec2f) -> vec4f {
  let field = fieldOf(shape.b);
  let mapping = bitcast<vec4f>(shape.a);
  let flags = shape.c.y;
  let lean = select(0.0, (bitcast<f32>(shape.c.w) - point.y) * SLANT, (flags & RUN_SLANTED) != 0u);
  let at = field.low + (point - vec2f(lean, 0.0) - mapping.xy) * mapping.zw;
  let footprint = pixel * mapping.zw;
  let width = (footprint.x + footprint.y) / 2.0;
  var color = unpackColor(shape.c.x);

  var detail = vec4f(0.0);
  if ((flags & RUN_DETAILED) != 0u) { detail = floatCell(shape.c.z + 1u) * vec4f(mapping.zzz, 1.0); }
  if (HAS_TEXT_EFFECTS && (flags & RUN_SILHOUETTE) != 0u) { return color * silhouetteCoverage(field, at, width, detail, flags); }
  if (HAS_TEXT_EFFECTS && (flags & RUN_GRADIENT) != 0u) { color = runGradient(shape.c.z, point.y, color); }
  if (HAS_BITMAPS && field.encoding >= ENCODING_MASK) { return bitmapColor(field, at, footprint, color); }
  let coverage = sharpCoverage(field, at, footprint, min(detail.x, field.range * 0.3));
  // Blending without gamma thins light strokes, which browsers make up for in the same way.
  let boost = (0.1 + 0.45 * color.g / max(color.a, 1e-3)) * saturate(width - 0.75);
  return color * (coverage + boost * coverage * (1.0 - coverage));
}
