import type { Size } from '@viewsphere/core';
import { KEYPOINT_PIXELS, ROLL_COSINE } from '../settings.ts';

/** The side of a square of the grid, in pixels of its level. Any cluster near a place lies in one of four. */
const SQUARE = 4 * KEYPOINT_PIXELS;

/** The sightings of one keypoint, summed. */
export interface Cluster {
  readonly scale: number;
  x: number;
  y: number;
  cos: number;
  sin: number;
  strength: number;
  repeats: number;
  /** A bit for each background that it was seen against. The first is the photo's own. */
  backgrounds: number;
  /** The next cluster in the same square. */
  readonly next: Cluster | undefined;
  /** Its place among those kept, or −1. */
  rank: number;
}

/** Clusters by level and place. Sightings are one keypoint if they are close and point the same way. */
export class ClusterGrid {
  readonly all: Cluster[] = [];
  readonly #squares = new Map<number, Cluster>();

  /** More squares than a canvas has each way. */
  readonly #stride: number;

  constructor({ width, height }: Size) {
    this.#stride = Math.ceil(Math.max(width, height) / SQUARE) + 2;
  }

  #key(x: number, y: number, scale: number): number {
    const level = (scale * SQUARE) | 0;
    return (level * this.#stride + ((y / SQUARE + 1) | 0)) * this.#stride + ((x / SQUARE + 1) | 0);
  }

  /** The first cluster of one level that lies at this place and passes `test`. */
  find(x: number, y: number, scale: number, test: (cluster: Cluster) => boolean): Cluster | undefined {
    for (let corner = 0; corner < 4; corner++) {
      const key = this.#key(
        x / scale + SQUARE * ((corner & 1) - 0.5),
        y / scale + SQUARE * ((corner >> 1) - 0.5),
        scale,
      );
      for (let cluster = this.#squares.get(key); cluster; cluster = cluster.next) {
        const squared = (cluster.x / cluster.repeats - x) ** 2 + (cluster.y / cluster.repeats - y) ** 2;
        if (squared < (KEYPOINT_PIXELS * scale) ** 2 && test(cluster)) return cluster;
      }
    }
    return undefined;
  }

  add(x: number, y: number, scale: number, cos: number, sin: number, strength: number): Cluster {
    const alike = (other: Cluster): boolean => other.cos * cos + other.sin * sin > ROLL_COSINE * other.repeats;
    const cluster = this.find(x, y, scale, alike);
    if (!cluster) {
      const key = this.#key(x / scale, y / scale, scale);
      const created = {
        scale,
        x,
        y,
        cos,
        sin,
        strength,
        repeats: 1,
        backgrounds: 0,
        next: this.#squares.get(key),
        rank: -1,
      };
      this.#squares.set(key, created);
      this.all.push(created);
      return created;
    }
    cluster.x += x;
    cluster.y += y;
    cluster.cos += cos;
    cluster.sin += sin;
    cluster.strength += strength;
    cluster.repeats++;
    return cluster;
  }
}
