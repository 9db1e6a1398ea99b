export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** Lays vectors out as the columns of panels, two dimensions at a time. Missing columns are zero. */
export function packPanels(vectors: Int16Array, dimensions: number, panelColumns: number): Int16Array {
  const count = vectors.length / dimensions;
  const packed = new Int16Array(roundUp(count, panelColumns) * dimensions);
  for (let column = 0; column < count; column++) {
    const within = column % panelColumns;
    const start = (column - within) * dimensions + 2 * within;
    for (let d = 0; d < dimensions; d++) {
      packed[start + (d & ~1) * panelColumns + (d & 1)] = vectors[column * dimensions + d];
    }
  }
  return packed;
}

/** −|c|²/2 for each centre. Missing columns get the lowest value, so that they never win. */
export function centreOffsets(centres: Int16Array, dimensions: number, panelColumns: number): Int32Array {
  const count = centres.length / dimensions;
  const offsets = new Int32Array(roundUp(count, panelColumns)).fill(-(2 ** 31));
  for (let column = 0; column < count; column++) {
    let squares = 0;
    for (let d = column * dimensions; d < (column + 1) * dimensions; d++) squares += centres[d] * centres[d];
    offsets[column] = -Math.round(squares / 2);
  }
  return offsets;
}
