// The page's shelf of objects. An edit takes effect at once, and the worker's model catches up with the latest.
import { batch, computed, effect, signal } from '@preact/signals';
import type { ViewReport } from '@viewsphere/tracking';
import { createFinder, type Finder } from '@viewsphere/web/internal';
import { download, type OpenedFile } from '../media/files.ts';
import { instanceModels, type Model } from '../shell/models.ts';
import { attempt, complain, tell } from '../shell/status.ts';
import { vision } from '../workers/clients.ts';
import * as edits from './shelf-edits.ts';

/** What was made of a shelf. */
export interface Learnt {
  readonly shelf: edits.Shelf;
  readonly bytes?: Uint8Array<ArrayBuffer>;
  readonly reports: readonly ViewReport[];
  readonly finder?: Finder;
}

const DEFAULT_NAME = 'object';

export const history = signal(edits.EMPTY_HISTORY);
export const shelf = computed(() => history.value.present);
export const learnt = signal<Learnt>({ shelf: shelf.value, reports: [] });
export const isLearning = computed(() => learnt.value.shelf !== shelf.value);

const selectedId = signal<number | undefined>(undefined);
/** The object that the next box is a view of. Without one, that box makes a new object. */
export const selected = computed(() => shelf.value.find(({ id }) => id === selectedId.value));
/** What the user has typed for the next new object. */
export const typedName = signal('');
export const nextName = computed(() => edits.freeName(shelf.value, typedName.value.trim() || DEFAULT_NAME));

let lastId = 0;

export function select(object?: edits.ShelfObject): void {
  selectedId.value = object?.id;
}

export function edit(change: (present: edits.Shelf) => edits.Shelf): void {
  history.value = edits.record(history.value, change(shelf.value));
}

export function undo(): void {
  history.value = edits.undo(history.value);
}

export function redo(): void {
  history.value = edits.redo(history.value);
}

type NewView = Omit<edits.View, 'id'>;

function newObject(name: string, views: readonly NewView[], origin?: edits.Origin): edits.ShelfObject {
  return { id: ++lastId, name, origin, loadedViews: [], views: views.map((view) => ({ ...view, id: ++lastId })) };
}

/** Adds a view to the selected object, or makes a new object of it and selects that. */
export function addView(view: NewView): void {
  const target = selected.value;
  const object = newObject(nextName.value, [view]);
  batch(() => {
    edit((present) =>
      target ? edits.withView(present, target.id, object.views[0]) : edits.withObject(present, object),
    );
    if (!target) [selectedId.value, typedName.value] = [object.id, ''];
  });
}

/** Adds objects that the user did not draw. None is selected, so the next box is never taken for a view of one. */
function addObjects(objects: readonly edits.ShelfObject[]): void {
  const before = shelf.value.length;
  batch(() => {
    edit((present) => objects.reduce(edits.withObject, present));
    select();
  });
  const at = objects.findIndex(({ name }, i) => shelf.value[before + i].name !== name);
  if (at >= 0)
    tell(`The name “${objects[at].name}” was taken, so the new object is “${shelf.value[before + at].name}”.`);
}

export function addSample(name: string, views: readonly NewView[]): void {
  addObjects([newObject(name, views)]);
}

export function addMeshes(meshes: readonly OpenedFile[], others: readonly OpenedFile[]): void {
  const objectOf = (mesh: OpenedFile): edits.ShelfObject =>
    newObject(mesh.file.name.replace(/\.[^.]*$/, ''), [], { kind: 'mesh', fileName: mesh.file.name, mesh, others });
  addObjects(meshes.map(objectOf));
}

export function rename(object: edits.ShelfObject, name: string): void {
  try {
    edit((present) => edits.withName(present, object.id, name));
  } catch (error) {
    complain(error);
  }
}

async function addModel(model: Model): Promise<void> {
  const { id: modelId } = await model.load();
  const objects = (await vision.listObjects(modelId)).map(({ name, viewCount, isMesh }) => ({
    ...newObject(name, [], { kind: 'model', fileName: model.name, modelId, name, isMesh }),
    loadedViews: [...Array(viewCount).keys()],
  }));
  addObjects(objects);
}

let work: Promise<unknown> = Promise.resolve();
let finderLife: AbortController | undefined;

async function catchUp(): Promise<void> {
  const wanted = shelf.peek();
  const made = wanted.length > 0 ? await vision.buildShelf(wanted) : undefined;
  if (made && 'message' in made) {
    tell(`That could not be learnt: ${made.message}`, 'error');
    history.value = edits.forget(history.peek(), made.id);
    return;
  }
  for (const warning of made?.warnings ?? []) tell(warning);
  const life = new AbortController();
  const bytes = made?.bytes as Uint8Array<ArrayBuffer> | undefined;
  const finder = bytes && (await createFinder([bytes], life.signal));
  learnt.value = { shelf: wanted, bytes, reports: made?.reports ?? [], finder };
  finderLife?.abort();
  finderLife = life;
}

shelf.subscribe(() => {
  work = work.then(() => (isLearning.peek() ? attempt('Learning', catchUp) : undefined));
});

// The shell hands over the models of objects that it is given. From then on they are the shelf's.
effect(() => {
  const arrived = instanceModels.value;
  if (arrived.length === 0) return;
  instanceModels.value = [];
  for (const model of arrived) work = work.then(() => attempt(`Loading ${model.name}`, () => addModel(model)));
});

/** Resolves once the model has caught up with every edit and every file. */
export async function whenLearnt(): Promise<Learnt> {
  for (let awaited: unknown; awaited !== work; ) {
    awaited = work;
    await work;
  }
  return learnt.peek();
}

/** The latest report of a drawn view, or of a loaded one by its number in its file. */
export function reportOf(object: edits.ShelfObject, view: edits.View | number): ViewReport | undefined {
  const then = learnt.value.shelf.find(({ id }) => id === object.id);
  if (!then) return undefined;
  const at = [...then.loadedViews, ...then.views].indexOf(view);
  return learnt.value.reports.find((report) => report.name === then.name && report.view === at);
}

let savedKey = '';

/** The model's file and a name for it. Whoever takes it saves it for the user. */
export async function takeModelFile(): Promise<
  { stem: string; made: Learnt; bytes: Uint8Array<ArrayBuffer> } | undefined
> {
  const made = await whenLearnt();
  savedKey = edits.shelfKey(made.shelf);
  return made.bytes && { stem: made.shelf.length === 1 ? made.shelf[0].name : 'shelf', made, bytes: made.bytes };
}

export async function downloadShelf(): Promise<void> {
  const file = await takeModelFile();
  if (file) download(`${file.stem}.vsm`, file.bytes);
}

// Views that were never downloaded exist nowhere else.
addEventListener('beforeunload', (event) => {
  if (shelf.value.some(({ views }) => views.length > 0) && edits.shelfKey(shelf.value) !== savedKey)
    event.preventDefault();
});
