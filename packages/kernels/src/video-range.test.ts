import { stretchVideoLuma } from './video-range.ts';

test('every level lands on the nearest level of the full range', () => {
  const luma = Uint8Array.from({ length: 259 }, (_, i) => i % 256);
  stretchVideoLuma(luma);
  luma.forEach((value, i) => {
    const exact = Math.min(255, Math.max(0, (((i % 256) - 16) * 255) / 219));
    expect(Math.abs(value - exact)).toBeLessThan(0.6);
  });
});
