// What is on the shelf, as plain values. Each edit gives a new shelf, so that undoing it is going back to the last.
import { type Box, InputError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import type { OpenedFile } from '../media/files.ts';

/** A view that was drawn in the page. Views and objects draw their ids from one count. */
export interface View {
  readonly id: number;
  readonly photo: File;
  /** Without it, the whole photo. */
  readonly box?: Box;
}

/** What an object was before any view was drawn for it. */
export type Origin =
  | {
      readonly kind: 'model';
      readonly fileName: string;
      readonly modelId: number;
      readonly name: string;
      readonly isMesh: boolean;
    }
  | {
      readonly kind: 'mesh';
      readonly fileName: string;
      readonly mesh: OpenedFile;
      readonly others: readonly OpenedFile[];
    };

export interface ShelfObject {
  readonly id: number;
  /** No two objects share a name, so none is ever joined to another. */
  readonly name: string;
  readonly origin?: Origin;
  /** Which of a loaded object's own views it still has. They come before those that were drawn. */
  readonly loadedViews: readonly number[];
  readonly views: readonly View[];
}

export type Shelf = readonly ShelfObject[];

export interface History {
  readonly past: readonly Shelf[];
  readonly present: Shelf;
  readonly future: readonly Shelf[];
}

export const EMPTY_HISTORY: History = { past: [], present: [], future: [] };

export function isFromMesh(origin: Origin | undefined): boolean {
  return origin?.kind === 'mesh' || !!origin?.isMesh;
}

/** The name itself if it is free, or else with the first number that makes it so. */
export function freeName(shelf: Shelf, name: string): string {
  const taken = new Set(shelf.map((object) => object.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

export function withObject(shelf: Shelf, object: ShelfObject): Shelf {
  return [...shelf, { ...object, name: freeName(shelf, object.name) }];
}

/** An object goes with its last view, unless it is a mesh, which needs none. */
function changeObjects(shelf: Shelf, change: (object: ShelfObject) => ShelfObject): Shelf {
  return shelf
    .map(change)
    .filter(({ origin, loadedViews, views }) => isFromMesh(origin) || loadedViews.length + views.length > 0);
}

export function withView(shelf: Shelf, objectId: number, view: View): Shelf {
  return changeObjects(shelf, (object) =>
    object.id === objectId ? { ...object, views: [...object.views, view] } : object,
  );
}

export function withName(shelf: Shelf, objectId: number, name: string): Shelf {
  if (shelf.some((object) => object.name === name && object.id !== objectId))
    throw new InputError(`Another object is named ${quote(name)}. To add a view to that one, select it.`);
  return changeObjects(shelf, (object) => (object.id === objectId ? { ...object, name } : object));
}

/** Takes away the object or the drawn view with this id. */
export function without(shelf: Shelf, id: number): Shelf {
  const others = shelf.filter((object) => object.id !== id);
  return changeObjects(others, (object) => ({ ...object, views: object.views.filter((view) => view.id !== id) }));
}

export function withoutLoadedView(shelf: Shelf, objectId: number, view: number): Shelf {
  return changeObjects(shelf, (object) =>
    object.id === objectId ? { ...object, loadedViews: object.loadedViews.filter((kept) => kept !== view) } : object,
  );
}

export function record({ past, present }: History, next: Shelf): History {
  return { past: [...past, present], present: next, future: [] };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo(history: History): History {
  const { past, present, future } = history;
  return future.length === 0 ? history : { past: [...past, present], present: future[0], future: future.slice(1) };
}

/** Equal for shelves that hold the same. */
export function shelfKey(shelf: Shelf): string {
  return JSON.stringify(
    shelf.map(({ id, name, loadedViews, views }) => [id, name, loadedViews, views.map(({ id }) => id)]),
  );
}

/** Forgets that a view or object which could not be learnt was ever added, and keeps every other edit. */
export function forget({ past, present, future }: History, id: number): History {
  const steps = [...past, present, ...future].map((shelf) => without(shelf, id));
  const keys = steps.map(shelfKey);
  const differs = (i: number, neighbour: number): boolean => keys[i] !== keys[neighbour];
  return {
    past: steps.filter((_, i) => i < past.length && differs(i, i + 1)),
    present: steps[past.length],
    future: steps.filter((_, i) => i > past.length && differs(i, i - 1)),
  };
}
