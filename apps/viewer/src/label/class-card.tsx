import { Card, TextField } from '../widgets/controls.tsx';
import { chooseClass, classes } from './state.ts';

/** Choosing here changes no box that is already drawn. */
export function ClassCard({ chosen }: { chosen: string }) {
  return (
    <Card title="The next box is a">
      <div class="tags">
        {classes.value.map(({ name, count }) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={() => chooseClass(name)}>
            <span class="name">{name}</span>
            <span class="number">{count}</span>
          </button>
        ))}
      </div>
      <TextField label="New class" value="" onChange={chooseClass} />
    </Card>
  );
}
