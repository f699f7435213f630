// The one pipeline. An instance is a block of quads, since GPUs run many four-vertex instances badly.

struct Varyings {
  @builtin(position) position: vec4f,
  // In the node's coordinates, then in those of the first clip that crosses the quad.
  @location(0) points: vec4f,
  @location(1) @interpolate(flat, either) a: vec4u,
  @location(2) @interpolate(flat, either) b: vec4u,
  @location(3) @interpolate(flat, either) c: vec4u,
  // The kind and the `SNAPS` bit; opacity; the first and the last clip.
  @location(4) @interpolate(flat, either) route: vec4u,
}

// The renderer defines `FEATURES`.
const HAS_IMAGES = (FEATURES & 2u) != 0u;
const HAS_CLIPS = (FEATURES & 4u) != 0u;
const HAS_SHADING = (FEATURES & 8u) != 0u;
const HAS_MOTION = (FEATURES & 16u) != 0u;
const HAS_TEXT_EFFECTS = (FEATURES & 32u) != 0u;
const HAS_BITMAPS = (FEATURES & 64u) != 0u;
const HAS_WORLD = (FEATURES & 128u) != 0u;
const IS_LINEAR = (FEATURES & 256u) != 0u;

const SNAPS = 0x100u;

struct Corner {
  // Of the whole quad, in the node's coordinates.
  bounds: vec4f,
  // Homogeneous, in device pixels.
  seen: vec4f,
}

// The clips whose edges cross a quad.
struct Crossing {
  first: u32,
  last: u32,
  // The vertex, in the coordinates of `first`.
  point: vec2f,
  hidden: bool,
}

@vertex
fn vertexMain(@builtin(vertex_index) vertex: u32, @builtin(instance_index) block: u32) -> Varyings {
  var out: Varyings;
  out.position = vec4f(2.0, 2.0, 2.0, 1.0);
  let index = listed(listed(frame.directory, block), vertex >> 2u);
  if (index == 0u) { return out; }
  let quad = cell(index);
  let kind = quad.x >> 24u;
  var place = quad.x & POINTER;
  if (kind == KIND_GLYPH) { place = cell(place).x; }

  let route = routeOf(place);
  let stretch = vec2f(length(route.linear[0]), length(route.linear[1]));
  if (route.opacity <= 0.0 || min(stretch.x, stretch.y) <= 0.0) { return out; }
  let warped = HAS_WORLD && (route.flags & WARPED) != 0u;
  let upright = route.linear[0].y == 0.0 && route.linear[1].x == 0.0;
  let grid = Grid(vec2f(route.linear[0].x, route.linear[1].y), route.offset, upright && !route.moving && !warped);

  var shape: Shape;
  if (kind == KIND_GLYPH) {
    shape = glyphShape(quad, grid);
  } else if (HAS_IMAGES && kind == KIND_IMAGE) {
    shape = imageShape(quad, grid);
  } else {
    shape = boxShape(quad, grid);
  }
  if (any(shape.bounds.zw <= shape.bounds.xy)) { return out; }
  // Edges that do not snap need room to fade out.
  let fringe = select(1.0 / stretch, vec2f(0.0), grid.snaps);
  let bounds = shape.bounds + vec4f(-fringe, fringe);
  let far = (vec2u(vertex) & vec2u(1u, 2u)) != vec2u(0u);
  var corner = Corner(bounds, vec4f(route.linear * select(bounds.xy, bounds.zw, far) + route.offset, frame.nearest, 1.0));
  if (warped) { corner = warpedCorner(place, route.flags, shape.bounds, far); }
  let point = select(corner.bounds.xy, corner.bounds.zw, far);

  var crossing: Crossing;
  if (HAS_CLIPS && (route.flags & (CLIPS_CHILDREN | CLIPS_SELF)) != 0u) { crossing = crossingOf(place, corner.bounds, point); }
  if (crossing.hidden) { return out; }

  out.position = vec4f(corner.seen.xy * frame.toClip + vec2f(-1.0, 1.0) * corner.seen.w, corner.seen.zw);
  out.points = vec4f(point, crossing.point);
  out.a = shape.a;
  out.b = shape.b;
  out.c = shape.c;
  out.route = vec4u(kind | select(0u, SNAPS, grid.snaps), bitcast<u32>(route.opacity), crossing.first, crossing.last);
  return out;
}

@fragment
fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let across = dpdx(in.points);
  let down = dpdy(in.points);
  let point = in.points.xy;
  let pixel = pixelSize(mat2x2f(across.xy, down.xy));
  let shape = Shape(vec4f(0.0), in.a, in.b, in.c);
  let kind = in.route.x & 255u;
  let snaps = (in.route.x & SNAPS) != 0u;

  var color: vec4f;
  if (kind == KIND_GLYPH) {
    color = glyphColor(shape, point, pixel);
  } else if (HAS_IMAGES && kind == KIND_IMAGE) {
    color = imageColor(shape, point, pixel, snaps);
  } else {
    color = boxColor(shape, point, pixel, snaps);
  }
  if (HAS_CLIPS && in.route.z != 0u) { color *= clipCoverage(in.route.z, in.route.w, in.points.zw, mat2x2f(across.zw, down.zw)); }
  if (IS_LINEAR) { color = toLinear(color); }
  return color * bitcast<f32>(in.route.y);
}
