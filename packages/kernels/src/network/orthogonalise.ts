import { type Exports, networkModule } from '../generated/network.ts';
import { type Kernel, withKernel } from '../kernel.ts';
import { offsets } from './layout.ts';

/** The quintic Newton–Schulz iteration of Jordan et al.'s Muon, which raises small singular values fastest. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ITERATIONS = 4;

/** A matrix as the right-hand side of a product; read as a left-hand side, it is the transpose. */
interface Packed {
  readonly address: number;
  readonly rows: number;
  readonly columns: number;
  readonly unit: number;
}

function pack(kernel: Kernel<Exports>, matrix: number, rows: number, columns: number, transposed: boolean): Packed {
  const length = transposed ? columns : rows;
  // So that no sum of products can overflow.
  const unit = (kernel.run.largestFloat(matrix, rows * columns) || 1) / Math.sqrt((2 ** 31 - 2 ** 25) / length);
  const address = kernel.allocate(2 * rows * columns);
  (transposed ? kernel.run.packRows : kernel.run.packColumns)(matrix, rows, columns, 1 / unit, address);
  return { address, rows: length, columns: transposed ? rows : columns, unit };
}

/** target ← keep · target + gain · leftᵀ × right */
function addProduct(
  kernel: Kernel<Exports>,
  target: number,
  keep: number,
  left: Packed,
  right: Packed,
  gain: number,
): void {
  const rows = kernel.put(offsets(left.columns, (i) => 2 * (i & ~7) * left.rows + 4 * (i & 7)));
  const steps = kernel.put(offsets(left.rows / 2, (i) => 32 * i));
  const sumRows = kernel.put(offsets(left.columns, (i) => 4 * right.columns * i));
  const count = left.columns * right.columns;
  const sums = kernel.zeros(4 * count);
  kernel.run.multiply(
    left.address,
    rows,
    left.columns,
    steps,
    left.rows / 2,
    right.address,
    right.columns / 8,
    sums,
    sumRows,
  );
  kernel.run.addScaledSums(target, keep, sums, gain * left.unit * right.unit, count);
}

/** Brings a matrix's singular values near 1, in place, and keeps its singular vectors. Sides are multiples of eight. */
export function orthogonalise(matrix: Float32Array, columns: number): void {
  const rows = matrix.length / columns;
  withKernel(networkModule, (kernel) => {
    const x = kernel.put(matrix);
    kernel.run.addScaled(x, 1 / (Math.sqrt(kernel.run.sumSquares(x, matrix.length)) || 1), x, 0, matrix.length);
    const gram = kernel.zeros(4 * columns * columns);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      kernel.scoped(() => {
        const packed = pack(kernel, x, rows, columns, false);
        addProduct(kernel, gram, 0, packed, packed, 1);
        const square = pack(kernel, gram, columns, columns, false);
        addProduct(kernel, gram, CUBIC, square, square, QUINTIC);
        addProduct(
          kernel,
          x,
          LINEAR,
          pack(kernel, x, rows, columns, true),
          pack(kernel, gram, columns, columns, false),
          1,
        );
      });
    }
    kernel.read(x, matrix);
  });
}
