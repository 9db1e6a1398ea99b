// Builds ONNX files for tests. The numbers are those of the fields in onnx.proto.
import { PbfWriter } from 'pbf';

const [FLOAT, INT64] = [1, 7];

/** A protobuf message from pairs of a field's number and a whole number, a text or bytes. */
function message(...fields) {
  const writer = new PbfWriter();
  for (const [field, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(field, value);
    else if (typeof value === 'string') writer.writeStringField(field, value);
    else writer.writeBytesField(field, value);
  }
  return writer.finish();
}

const repeated = (field, values) => values.map((value) => [field, value]);
const constant = (name, type, shape, values) =>
  message(...repeated(1, shape), [2, type], [8, name], [9, new Uint8Array(values.buffer)]);
const node = (operator, inputs, output) => message(...repeated(1, inputs), [2, output], [4, operator]);

function port(name, shape) {
  const sides = shape.map((side) => message([typeof side === 'number' ? 1 : 2, side]));
  return message([1, name], [2, message([1, message([1, FLOAT], [2, message(...repeated(1, sides))])])]);
}

/**
 * A network whose output of `shape` is zero but for `values`, a map from positions in it. With `echo`, the input's value
 * at position `from`, times `gain`, is added to the output at `to`, which shows how a picture was fed in.
 */
export function tinyNetwork({ input = [1, 3, 64, 64], shape, values = new Map(), echo, metadata = {} }) {
  const [base, gains] = [0, 1].map(() => new Float32Array(shape.reduce((a, b) => a * b)));
  for (const [at, value] of values) base[at] = value;
  if (echo) gains[echo.to] = echo.gain;
  const nodes = [
    node('Reshape', ['images', 'flat'], 'list'),
    node('Gather', ['list', 'from'], 'sample'),
    node('Mul', ['gains', 'sample'], 'echo'),
    node('Add', ['base', 'echo'], 'output0'),
  ];
  const constants = [
    constant('flat', INT64, [1], BigInt64Array.of(-1n)),
    constant('from', INT64, [1], BigInt64Array.of(BigInt(echo?.from ?? 0))),
    constant('base', FLOAT, shape, base),
    constant('gains', FLOAT, shape, gains),
  ];
  const ports = [
    [11, port('images', input)],
    [12, port('output0', shape)],
  ];
  const graph = message(...repeated(1, nodes), [2, 'tiny'], ...repeated(5, constants), ...ports);
  const notes = Object.entries(metadata).map(([key, value]) => message([1, key], [2, value]));
  return message([1, 8], [7, graph], [8, message([2, 13])], ...repeated(14, notes));
}

/** A network in the layout of YOLOv8 that always finds these boxes, each as its class's index, centre, size and score. */
export function networkFinding(boxes, { classes = 80, ...options } = {}) {
  const anchors = 84;
  const values = boxes.flatMap(([classIndex, x, y, width, height, score], anchor) => [
    ...[x, y, width, height].map((value, field) => [field * anchors + anchor, value]),
    [(4 + classIndex) * anchors + anchor, score],
  ]);
  return tinyNetwork({ shape: [1, 4 + classes, anchors], values: new Map(values), ...options });
}
