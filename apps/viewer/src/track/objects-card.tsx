import { useSignal } from '@preact/signals';
import { plural } from '@viewsphere/core/internal';
import { Download, Pencil, Redo2, Trash2, Undo2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Card } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import * as state from './shelf.ts';
import { isFromMesh, type ShelfObject, without } from './shelf-edits.ts';
import { Thumbnail, ViewRow } from './view-row.tsx';

/** An object that is not selected shows only so many of its views. */
const MAX_SMALL_VIEWS = 5;

/** The choice that makes the next box a new object. Typing a name for it chooses it, so no other is ever renamed. */
function NewObjectRow() {
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    state.typedName.value = currentTarget.value;
    state.select();
  };
  return (
    <li class="object">
      <div class="row">
        <label class="check">
          <input type="radio" name="object" checked={!state.selected.value} onChange={() => state.select()} />
          New object
        </label>
        <input
          class="grow"
          type="text"
          aria-label="Name of the new object"
          placeholder={state.nextName.value}
          value={state.typedName.value}
          onInput={type}
        />
      </div>
    </li>
  );
}

function NameEditor({ object, onDone }: { object: ShelfObject; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const finish = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const name = currentTarget.value.trim();
    onDone();
    if (name && name !== object.name) state.rename(object, name);
  };
  const pressKey = ({ key, isComposing, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (isComposing) return;
    if (key === 'Escape') currentTarget.value = object.name;
    if (key === 'Escape' || key === 'Enter') currentTarget.blur();
  };
  return (
    <input
      ref={input}
      class="grow"
      type="text"
      aria-label={`New name of ${object.name}`}
      defaultValue={object.name}
      onBlur={finish}
      onKeyDown={pressKey}
    />
  );
}

function ObjectRow({ object }: { object: ShelfObject }) {
  const isRenaming = useSignal(false);
  const { id, name, origin } = object;
  const isSelected = state.selected.value?.id === id;
  // A mesh's views are renders of it, which the user neither chose nor can improve.
  const views = isFromMesh(origin) ? [] : [...object.loadedViews, ...object.views];
  const viewProps = views.map((view, i) => ({ object, view, title: `${name}, view ${i + 1}` }));
  const keyOf = ({ view }: (typeof viewProps)[number]): string =>
    typeof view === 'number' ? `loaded ${view}` : `drawn ${view.id}`;
  const facts = [isFromMesh(origin) ? 'A mesh' : plural(views.length, 'view'), origin && `from ${origin.fileName}`];
  return (
    <li class={isSelected ? 'object selected' : 'object'} aria-label={name}>
      <div class="row">
        {isRenaming.value ? (
          <NameEditor object={object} onDone={() => set(isRenaming, false)} />
        ) : (
          <label class="check">
            <input
              type="radio"
              name="object"
              aria-label={name}
              disabled={isFromMesh(origin)}
              checked={isSelected}
              onChange={() => state.select(object)}
            />
            <div class="grow">
              <p class="name">{name}</p>
              <p class="hint name">{facts.filter(Boolean).join(', ')}</p>
            </div>
          </label>
        )}
        <Button kind="quiet" label={`Rename ${name}`} onClick={() => set(isRenaming, true)}>
          <Pencil />
        </Button>
        <Button kind="quiet" label={`Remove ${name}`} onClick={() => state.edit((shelf) => without(shelf, id))}>
          <Trash2 />
        </Button>
      </div>
      {isSelected ? (
        <ul class="list">
          {viewProps.map((props) => (
            <ViewRow key={keyOf(props)} {...props} />
          ))}
        </ul>
      ) : (
        <div class="small-views">
          {viewProps.slice(0, MAX_SMALL_VIEWS).map((props) => (
            <Thumbnail key={keyOf(props)} {...props} />
          ))}
        </div>
      )}
    </li>
  );
}

export function ObjectsCard() {
  const { past, present, future } = state.history.value;
  return (
    <Card title="Objects">
      <ul class="objects">
        <NewObjectRow />
        {present.toReversed().map((object) => (
          <ObjectRow key={object.id} object={object} />
        ))}
      </ul>
      {present.length === 0 && (
        <p class="hint">Printed, matt things work best. Add a view for about every 30° of turn.</p>
      )}
      <div class="row">
        <Button label="Undo" disabled={past.length === 0} onClick={state.undo}>
          <Undo2 />
        </Button>
        <Button label="Redo" disabled={future.length === 0} onClick={state.redo}>
          <Redo2 />
        </Button>
        <Button disabled={present.length === 0} onClick={state.downloadShelf}>
          <Download /> Download the model
        </Button>
      </div>
    </Card>
  );
}
