import type { Random } from '@viewsphere/core';
import type { Canvas } from './canvas.ts';
import { anyColour, type Colour, dim, grey, mix, pick } from './colour.ts';

const WALLS: readonly Colour[] = [
  [214, 200, 178],
  [176, 112, 92],
  [198, 204, 210],
  [226, 216, 196],
  [142, 152, 164],
  [190, 160, 128],
];

function paintBuilding(canvas: Canvas, x: number, ground: number, storey: number, random: Random): number {
  const [bays, floors, bay] = [2 + random.below(4), 1 + random.below(4), storey * random.between(0.5, 0.8)];
  const wall = dim(pick(WALLS, random), random.between(0.85, 1.05));
  const [width, top] = [bays * bay, ground - (floors + 0.15) * storey];
  const [glassWidth, glassHeight] = [bay * random.between(0.4, 0.75), storey * random.between(0.4, 0.6)];
  canvas.rectangle([x, top, width, ground - top], wall);
  canvas.rectangle([x, top, width, 0.07 * storey], dim(wall, 0.65));
  canvas.rectangle([x, top, 0.03 * storey, ground - top], dim(wall, 0.8));
  for (let i = 0; i < bays * floors; i++) {
    const left = x + ((i % bays) + 0.5) * bay - glassWidth / 2;
    const y = ground - (Math.floor(i / bays) + 0.85) * storey;
    const frame = 0.025 * storey;
    canvas.rectangle([left - frame, y - frame, glassWidth + 2 * frame, glassHeight + 3 * frame], dim(wall, 1.15));
    canvas.rectangle([left, y, glassWidth, glassHeight], mix([38, 50, 64], [130, 160, 190], random.next() ** 2));
    canvas.rectangle([left + (glassWidth - frame) / 2, y, frame, glassHeight], dim(wall, 1.1));
  }
  if (random.next() < 0.5) {
    canvas.rectangle(
      [x + 0.1 * width, ground - 1.05 * storey, 0.8 * width, 0.14 * storey],
      dim(anyColour(random), 0.7),
    );
  }
  return width;
}

function paintTree(canvas: Canvas, x: number, ground: number, height: number, random: Random): void {
  canvas.rectangle([x - 0.025 * height, ground - 0.6 * height, 0.05 * height, 0.6 * height], [78, 62, 48]);
  for (let leaf = 0; leaf < 260; leaf++) {
    const [angle, out] = [random.between(0, 2 * Math.PI), 0.33 * height * Math.sqrt(random.next())];
    const [across, down] = [out * Math.cos(angle), out * Math.sin(angle)];
    const colour = mix([34, 66, 36], [122, 158, 76], random.between(0, 0.8) - down / height);
    canvas.disc(x + across, ground - 0.72 * height + down, height * 0.06 * (1 - leaf / 350), colour);
  }
}

function paintRoad(canvas: Canvas, ground: number, storey: number, random: Random): void {
  const { width, height } = canvas;
  const tarmac = random.between(95, 140);
  for (let y = Math.floor(ground); y < height; y++) {
    canvas.rectangle([0, y, width, 1], dim([0.98, 1, 1.04], tarmac + 22 * (1 - (y - ground) / (height - ground))));
  }
  for (let stain = 0; stain < 120; stain++) {
    const [x, y] = [random.between(-0.2, 1) * width, random.between(ground, height)];
    canvas.rectangle(
      [x, y, random.between(0.05, 0.4) * width, 0.03 * (y - ground) + 1],
      [...grey(random.between(40, 200)), 0.05],
    );
  }
  const kerb = ground + 0.12 * storey;
  const vanishing = random.between(-0.5, 1.5) * width;
  for (let x = random.between(-1, 0) * storey * 2; x < width; x += 2 * storey) {
    canvas.rectangle([x, kerb, 0.07 * storey, height], [235, 235, 228, 0.55], (1.6 * (x - vanishing)) / height);
  }
  canvas.rectangle([0, ground, width, 0.12 * storey], [188, 184, 176]);
  canvas.rectangle([0, kerb, width, 0.04 * storey], grey(92));
}

/** Sky, buildings, trees, signs and a road that starts at `ground`. `storey` is one floor's height in pixels. */
export function paintStreet(canvas: Canvas, ground: number, storey: number, random: Random): void {
  const sky = mix([112, 164, 226], [196, 204, 214], random.next());
  for (let y = 0; y < ground; y++) canvas.rectangle([0, y, canvas.width, 1], mix(sky, [232, 238, 244], y / ground));
  for (let x = -random.next() * storey; x < canvas.width; x += random.next() < 0.3 ? storey : 0) {
    x += paintBuilding(canvas, x, ground, storey, random);
  }
  paintRoad(canvas, ground, storey, random);
  for (let i = 0; i < canvas.width / storey / 2; i++) {
    const [x, foot] = [random.next() * canvas.width, ground + 0.06 * storey];
    if (random.next() < 0.6) {
      paintTree(canvas, x, foot, storey * random.between(1.2, 2.2), random);
    } else {
      canvas.rectangle([x - 0.015 * storey, foot - storey, 0.03 * storey, storey], grey(70));
      canvas.disc(x, foot - storey, 0.13 * storey, anyColour(random));
      canvas.disc(x, foot - storey, 0.09 * storey, grey(240));
    }
  }
}

/** Shelves of books and boxes: plenty of corners that belong to no target. */
export function paintShelves(canvas: Canvas, random: Random): void {
  const { width, height } = canvas;
  const gap = height * random.between(0.28, 0.38);
  canvas.rectangle([0, 0, width, height], mix([206, 198, 186], anyColour(random), 0.1));
  for (let shelf = gap * random.between(0.6, 1); shelf < height + gap; shelf += gap) {
    for (let x = 0; x < width; ) {
      const [across, tall] = [gap * random.between(0.08, 0.3), gap * random.between(0.4, 0.8)];
      const colour = mix(anyColour(random), grey(140), 0.55);
      if (random.next() < 0.75) {
        canvas.rectangle([x, shelf - tall, across - 1, tall], colour);
        const label = shelf - tall * random.between(0.5, 0.9);
        canvas.rectangle([x + 0.2 * across, label, 0.55 * across, 0.2 * tall], dim(colour, random.between(0.6, 1.5)));
      }
      x += across;
    }
    canvas.rectangle([0, shelf, width, 0.07 * gap], [150, 116, 84]);
    canvas.rectangle([0, shelf + 0.07 * gap, width, 0.06 * gap], [0, 0, 0, 0.15]);
  }
}
