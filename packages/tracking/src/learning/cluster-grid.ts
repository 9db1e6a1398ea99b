/** Sightings are one keypoint if they are this close, in pixels of their level, and point the same way. */
const SAME_PLACE = 2.2;
const SAME_ANGLE_COSINE = 0.85;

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

function squareKey(x: number, y: number, scale: number): number {
  return (((scale * 8) | 0) << 20) | (((y + 8) >> 3) << 10) | ((x + 8) >> 3);
}

/** Clusters by level and place. */
export class ClusterGrid {
  readonly all: Cluster[] = [];
  readonly #squares = new Map<number, Cluster>();

  /** Calls `test` on the clusters of one level that lie within `radius` (at most 4) of its pixels. */
  find(x: number, y: number, scale: number, radius: number, test: (cluster: Cluster) => boolean): Cluster | undefined {
    for (let corner = 0; corner < 4; corner++) {
      const key = squareKey(x / scale + (corner & 1 ? 4 : -4), y / scale + (corner & 2 ? 4 : -4), scale);
      for (let cluster = this.#squares.get(key); cluster; cluster = cluster.next) {
        const squared = (cluster.x / cluster.repeats - x) ** 2 + (cluster.y / cluster.repeats - y) ** 2;
        if (squared < (radius * scale) ** 2 && test(cluster)) return cluster;
      }
    }
    return undefined;
  }

  add(x: number, y: number, scale: number, cos: number, sin: number, strength: number): Cluster {
    const alike = (other: Cluster): boolean => other.cos * cos + other.sin * sin > SAME_ANGLE_COSINE * other.repeats;
    const cluster = this.find(x, y, scale, SAME_PLACE, alike);
    if (!cluster) {
      const key = squareKey(x / scale, y / scale, scale);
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
