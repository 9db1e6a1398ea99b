// Each takes a residual in standard deviations, and gives one whose square is the loss.

/** Huber's loss, smoothed: a hidden side, or a van among cars, pulls no harder than two deviations do. */
export function huber(residual: number): number {
  return residual * Math.sqrt(2 / (1 + Math.sqrt(1 + (residual * residual) / 4)));
}

/** Cauchy's loss: far out it stops pulling at all. */
export function cauchy(residual: number): number {
  return Math.sign(residual) * Math.sqrt(Math.log1p(residual * residual));
}
