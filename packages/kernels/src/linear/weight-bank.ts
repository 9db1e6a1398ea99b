import { type Exports, linearModule } from '../generated/linear.ts';
import { type Kernel, withKernel } from '../kernel.ts';
import { BLOCK_VALUES, type SparseRow } from './sparse-row.ts';

/** Weight vectors under training, and one current row to multiply them by or add to them. */
export class WeightBank {
  readonly #kernel: Kernel<Exports>;
  readonly #vectorBytes: number;
  readonly #weights: number;
  readonly #blocks: number;
  readonly #bytes: number;
  readonly #values: number;
  #count = 0;

  /** Lends `work` a bank of zeros. */
  static use<Result>(outputs: number, blockCount: number, work: (bank: WeightBank) => Result): Result {
    return withKernel(linearModule, (kernel) => work(new WeightBank(kernel, outputs, blockCount)));
  }

  private constructor(kernel: Kernel<Exports>, outputs: number, blockCount: number) {
    this.#kernel = kernel;
    this.#vectorBytes = 4 * BLOCK_VALUES * blockCount;
    this.#weights = kernel.zeros(outputs * this.#vectorBytes);
    this.#blocks = kernel.allocate(2 * blockCount);
    this.#bytes = kernel.allocate(BLOCK_VALUES * blockCount);
    this.#values = kernel.allocate(this.#vectorBytes);
  }

  load({ blocks, values }: SparseRow): void {
    const kernel = this.#kernel;
    this.#count = blocks.length;
    kernel.write(this.#blocks, blocks);
    kernel.write(values.BYTES_PER_ELEMENT === 1 ? this.#bytes : this.#values, values);
    if (values.BYTES_PER_ELEMENT === 1) kernel.run.bytesToFloats(this.#bytes, this.#count, this.#values);
  }

  squaredLength(): number {
    return this.#kernel.run.squaredLength(this.#values, this.#count);
  }

  dot(output: number): number {
    return this.#kernel.run.dotRow(this.#weights + output * this.#vectorBytes, this.#blocks, this.#values, this.#count);
  }

  add(output: number, amount: number): void {
    this.#kernel.run.addRow(
      this.#weights + output * this.#vectorBytes,
      this.#blocks,
      this.#values,
      this.#count,
      amount,
    );
  }

  weights(output: number): Float32Array {
    return this.#kernel.read(this.#weights + output * this.#vectorBytes, new Float32Array(this.#vectorBytes / 4));
  }
}
