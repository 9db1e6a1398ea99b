import { InputError, LimitError, type Mesh } from '@viewsphere/core';
import { checkFinite } from '@viewsphere/core/internal';
import earcut from 'earcut';

const MAX_MESH_TRIANGLES = 20_000_000;
/** Clipping ears takes quadratic time at worst. */
const MAX_POLYGON_CORNERS = 20_000;
const WHITE = 255;

export function checkMeshSize(triangles: number, vertices = 0): void {
  if (triangles > MAX_MESH_TRIANGLES || vertices > 3 * MAX_MESH_TRIANGLES) {
    throw new LimitError(`the mesh is over the limit of ${MAX_MESH_TRIANGLES / 1e6} million triangles: simplify it`);
  }
}

function checkCorners(corners: Uint32Array, vertexCount: number): void {
  for (let i = 0; i < corners.length; i++) {
    if (corners[i] >= vertexCount) {
      throw new InputError(`a face names vertex ${corners[i] + 1}, and there are only ${vertexCount}`);
    }
  }
}

export function checkShape({ positions, triangles }: Mesh): void {
  checkFinite("the mesh's list of vertices", positions);
  if (triangles.length === 0) throw new InputError('the file holds no triangles (points and lines are not a mesh)');
  checkCorners(triangles, positions.length / 3);
}

export function withRoom<List extends Float32Array | Uint32Array | Uint8ClampedArray>(
  list: List,
  length: number,
  filler = 0,
): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(Math.ceil(length * 1.5));
  larger.set(list);
  if (filler) larger.fill(filler, list.length);
  return larger;
}

/**
 * A polygon's triangles, as places in its list of corners. A fan would cover the notch of a concave face, so ears are
 * clipped in the plane that the face lies nearest.
 */
function cutPolygon(positions: Float32Array, corners: Uint32Array): number[] {
  const coordinate = (corner: number, axis: number): number => positions[3 * corner + (axis % 3)];
  const areas = [0, 1, 2].map((axis) =>
    corners.reduce((total, from, i) => {
      const to = corners[(i + 1) % corners.length];
      const across = coordinate(from, axis + 1) - coordinate(to, axis + 1);
      return total + across * (coordinate(from, axis + 2) + coordinate(to, axis + 2));
    }, 0),
  );
  const axis = areas.reduce((best, area, i) => (Math.abs(area) > Math.abs(areas[best]) ? i : best), 0);
  const flat: number[] = [];
  for (const corner of corners) flat.push(coordinate(corner, axis + 1), coordinate(corner, axis + 2));
  const ears = earcut(flat);
  // earcut winds every triangle one way, whichever way the face ran.
  const [second, third] = areas[axis] > 0 ? [1, 2] : [2, 1];
  const places: number[] = [];
  // It also drops corners that lie on a line. Empty triangles stand in, so that n corners give n − 2 as elsewhere.
  for (let i = 0; i < 3 * (corners.length - 2); i += 3) {
    places.push(ears[i] ?? 0, ears[i + second] ?? 0, ears[i + third] ?? 0);
  }
  return places;
}

/** Collects the vertices and faces of any format, and checks them. The lists of appearance stay empty until used. */
export class MeshBuilder {
  vertexCount = 0;
  /** The index of the material that new faces get. */
  material = 0;
  #cornerCount = 0;
  #positions = new Float32Array(3072);
  #triangles = new Uint32Array(3072);
  /** The start and the length of each face with over three corners. A file may list it before its vertices. */
  #polygons = new Uint32Array(1024);
  #polygonsEnd = 0;
  #colours = new Uint8ClampedArray(0);
  #textureCoordinates = new Float32Array(0);
  #triangleMaterials = new Uint32Array(0);

  addVertex(x: number, y: number, z: number): void {
    const at = 3 * this.vertexCount++;
    checkMeshSize(0, this.vertexCount);
    this.#positions = withRoom(this.#positions, at + 3);
    this.#positions[at] = x;
    this.#positions[at + 1] = y;
    this.#positions[at + 2] = z;
  }

  /** Colours the latest vertex, in sRGB from 0 to 255. Others stay white. */
  colourVertex(red: number, green: number, blue: number): void {
    const end = 3 * this.vertexCount;
    this.#colours = withRoom(this.#colours, end, WHITE);
    this.#colours[end - 3] = red;
    this.#colours[end - 2] = green;
    this.#colours[end - 1] = blue;
  }

  /** Corners count from 0, and each may have a u and a v. A face with under three is a line or a point, and is left out. */
  addFace(corners: readonly number[], textureCoordinates?: readonly number[]): void {
    if (corners.length < 3) return;
    const start = this.#cornerCount;
    const end = start + 3 * (corners.length - 2);
    checkMeshSize(end / 3);
    if (corners.length > MAX_POLYGON_CORNERS) {
      throw new LimitError(`a face is over the limit of ${MAX_POLYGON_CORNERS} corners: export it as triangles`);
    }
    this.#cornerCount = end;
    // Until it is cut, a polygon's corners wait in the room of its triangles.
    this.#triangles = withRoom(this.#triangles, end);
    for (let i = 0; i < corners.length; i++) {
      if (corners[i] !== corners[i] >>> 0) throw new InputError('a face names no valid vertex');
      this.#triangles[start + i] = corners[i];
    }
    if (corners.length > 3) {
      this.#polygons = withRoom(this.#polygons, this.#polygonsEnd + 2);
      this.#polygons[this.#polygonsEnd++] = start;
      this.#polygons[this.#polygonsEnd++] = corners.length;
    }
    if (textureCoordinates?.length === 2 * corners.length) {
      this.#textureCoordinates = withRoom(this.#textureCoordinates, 2 * end);
      for (let i = 0; i < textureCoordinates.length; i++) {
        this.#textureCoordinates[2 * start + i] = Number.isFinite(textureCoordinates[i]) ? textureCoordinates[i] : 0;
      }
    }
    if (this.material > 0) {
      this.#triangleMaterials = withRoom(this.#triangleMaterials, end / 3).fill(this.material, start / 3, end / 3);
    }
  }

  finish(): Mesh {
    const cut = <List extends Float32Array | Uint32Array | Uint8ClampedArray>(list: List, length: number, filler = 0) =>
      withRoom(list, length, filler).slice(0, length) as List;
    const corners = this.#cornerCount;
    const shape = { positions: cut(this.#positions, 3 * this.vertexCount), triangles: cut(this.#triangles, corners) };
    checkShape(shape);
    const textureCoordinates = this.#textureCoordinates.length > 0 && cut(this.#textureCoordinates, 2 * corners);
    for (let i = 0; i < this.#polygonsEnd; i += 2) {
      const start = this.#polygons[i];
      const polygon = this.#triangles.subarray(start, start + this.#polygons[i + 1]);
      cutPolygon(shape.positions, polygon).forEach((place, at) => {
        shape.triangles[start + at] = polygon[place];
        if (!textureCoordinates) return;
        for (const k of [0, 1]) {
          textureCoordinates[2 * (start + at) + k] = this.#textureCoordinates[2 * (start + place) + k] ?? 0;
        }
      });
    }
    return {
      ...shape,
      ...(this.#colours.length > 0 && { colours: new Uint8Array(cut(this.#colours, 3 * this.vertexCount, WHITE)) }),
      ...(textureCoordinates && { textureCoordinates }),
      ...(this.#triangleMaterials.length > 0 && { triangleMaterials: cut(this.#triangleMaterials, corners / 3) }),
    };
  }
}

/** Numbers materials in the order of their first use. */
export function indexIn<Key>(indices: Map<Key, number>, key: Key): number {
  if (!indices.has(key)) indices.set(key, indices.size);
  return indices.get(key) as number;
}
