// Generated background: text, grids, stripes and mottle. Photos hold little of these, and a detector that has never
// met them takes their strong, regular edges for objects.
import { createRandom, type Image, type Point, type Random, type Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';

export const PATTERN_SIZE: Size = { width: 320, height: 240 };

/** How much ink there is at each pixel, from 0 to 1. */
type Ink = Float32Array;

const { width: WIDTH, height: HEIGHT } = PATTERN_SIZE;
const GLYPHS = 24;

function fill(inkAt: (x: number, y: number) => number): Ink {
  return new Float32Array(WIDTH * HEIGHT).map((_, i) => clamp(inkAt(i % WIDTH, Math.floor(i / WIDTH)), 0, 1));
}

function drawStroke(ink: Ink, [x0, y0]: Point, [x1, y1]: Point, radius: number): void {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const span = (a: number, b: number, size: number): number[] => [
    Math.max(0, Math.floor(Math.min(a, b) - radius - 1)),
    Math.min(size, Math.max(a, b) + radius + 1),
  ];
  const [[left, right], [top, bottom]] = [span(x0, x1, WIDTH), span(y0, y1, HEIGHT)];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const distance = Math.sqrt((x - x0 - along * dx) ** 2 + (y - y0 - along * dy) ** 2);
      ink[y * WIDTH + x] = Math.max(ink[y * WIDTH + x], Math.min(1, radius + 0.5 - distance));
    }
  }
}

/** A made-up letter in the unit square: a few stems, bars, slants and bowls, each as a line through points. */
function randomGlyph(random: Random): Point[][] {
  const stop = (): number => random.below(3) / 2;
  const top = random.next() < 0.5 ? 0.3 : 0;
  const stroke = (): Point[] => {
    const [kind, a, b] = [random.next(), stop(), stop()];
    if (kind < 0.45)
      return [
        [a, 0],
        [kind < 0.33 ? a : b, 1],
      ];
    if (kind < 0.6)
      return [
        [0, a],
        [1, a],
      ];
    const [tall, start, turn] = [
      random.next() < 0.55 ? 1 : 0.5,
      random.below(4) / 4,
      random.below(2) ? 1 : random.between(0.5, 0.9),
    ];
    return Array.from({ length: 11 }, (_, i) => {
      const angle = 2 * Math.PI * (start + (turn * i) / 10);
      return [0.5 + 0.5 * Math.cos(angle), (1 - tall) * Math.round(a) + tall * (0.5 + 0.5 * Math.sin(angle))];
    });
  };
  return Array.from({ length: 1 + random.below(3) }, () => stroke().map(([x, y]): Point => [x, top + (1 - top) * y]));
}

function text(random: Random): Ink {
  const ink = new Float32Array(WIDTH * HEIGHT);
  const glyphs = Array.from({ length: GLYPHS }, () => randomGlyph(random));
  const height = 6 * 9 ** random.next();
  const [width, radius] = [height * random.between(0.45, 0.75), height * random.between(0.04, 0.13)];
  const [advance, leading] = [
    width + 2 * radius + height * random.between(0.08, 0.2),
    height * random.between(1.5, 2.6),
  ];
  for (let y = random.between(0, height); y < HEIGHT; y += leading) {
    const end = WIDTH * random.between(0.7, 1.6);
    for (let x = radius + 4; x < Math.min(end, WIDTH); x += advance) {
      for (const line of random.next() < 0.15 ? [] : glyphs[random.below(GLYPHS)]) {
        const points = line.map(([u, v]): Point => [x + u * width, y + v * height]);
        for (let i = 1; i < points.length; i++) drawStroke(ink, points[i - 1], points[i], radius);
      }
    }
  }
  return ink;
}

/** Lines, stripes, checks, dots or random squares, seen at a slant. */
function grid(random: Random): Ink {
  const [across, down] = [0, 1].map(() => 8 * 8 ** random.next());
  const [skew, thickness, kind] = [
    random.below(2) * random.normal() * 0.4,
    random.between(0.05, 0.45),
    random.below(5),
  ];
  const squares = Array.from({ length: 997 }, () => random.below(2));
  return fill((x, y) => {
    const [u, v] = [(x + skew * y) / across + 99, (y - skew * x) / down + 99];
    const [du, dv] = [Math.abs((u % 1) - 0.5), Math.abs((v % 1) - 0.5)];
    if (kind === 0) return Math.max((thickness / 2 - du) * across, (thickness / 2 - dv) * down) + 0.5;
    if (kind === 1) return (thickness - dv) * down + 0.5;
    if (kind === 2) return (thickness - Math.sqrt(du * du + dv * dv)) * across + 0.5;
    return kind === 3
      ? (Math.floor(u) + Math.floor(v)) % 2
      : squares[(Math.floor(u) * 31 + Math.floor(v) ** 2) % squares.length];
  });
}

function mottle(random: Random): Ink {
  const [frequency, contrast] = [0.03 * 15 ** random.next(), 0.2 * 20 ** random.next()];
  const waves = Array.from({ length: 8 }, () => [
    frequency * random.normal(),
    frequency * random.normal(),
    7 * random.next(),
  ]);
  return fill(
    (x, y) => 0.5 + contrast * waves.reduce((total, wave) => total + Math.sin(wave[0] * x + wave[1] * y + wave[2]), 0),
  );
}

/** Training meets each pattern in every round, and there are only a few dozen. */
const drawn: Image[] = [];

/** The same number always gives the same picture. */
export function patternImage(number: number): Image {
  drawn[number] ??= drawPattern(number);
  return drawn[number];
}

function drawPattern(number: number): Image {
  const random = createRandom(number);
  const ink = [text, grid, text, mottle, text, grid][number % 6](random);
  const tint = random.below(2) * 50;
  const [paper, pen] = random
    .shuffle([random.between(0, 90), random.between(160, 255)])
    .map((level) => [0, 1, 2].map(() => level + tint * random.normal()));
  const data = new Uint8ClampedArray(3 * ink.length).map(
    (_, i) => paper[i % 3] + ink[Math.floor(i / 3)] * (pen[i % 3] - paper[i % 3]),
  );
  return { data, ...PATTERN_SIZE };
}
