/** The real roots of x³ + ax² + bx + c. */
export function cubicRoots(a: number, b: number, c: number): number[] {
  const q = (a * a - 3 * b) / 9;
  const r = (2 * a * a * a - 9 * a * b + 27 * c) / 54;
  if (r * r >= q * q * q) {
    const s = -Math.sign(r) * Math.cbrt(Math.abs(r) + Math.sqrt(r * r - q * q * q));
    return [s + (s === 0 ? 0 : q / s) - a / 3];
  }
  const angle = Math.acos(r / Math.sqrt(q * q * q));
  return [0, 2, 4].map((turn) => -2 * Math.sqrt(q) * Math.cos((angle + turn * Math.PI) / 3) - a / 3);
}
