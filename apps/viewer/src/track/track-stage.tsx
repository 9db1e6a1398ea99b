import { drawObjects } from '@viewsphere/io/portable';
import { BoxHandles, BoxOutline, boxBetween, CLICK_DOTS, drag } from '../widgets/box-editing.tsx';
import { Shapes, Stage } from '../widgets/stage.tsx';
import { showsOrnament } from './ornament.ts';
import { OrnamentLayer } from './ornament-layer.tsx';
import { learnt } from './shelf.ts';
import * as state from './state.ts';

/** Pressing the mouse holds the picture still, and letting go learns the box. A finger draws only on a held picture. */
function drawView(event: PointerEvent, dot: number): void {
  const before = state.held.value;
  if (!before && event.pointerType !== 'mouse') return;
  if (event.button !== 0) return;
  const holding = state.hold();
  drag(event, async (from, to, isDone) => {
    await holding;
    const picture = state.held.value?.picture;
    if (!picture) return;
    const box = boxBetween(from, to, picture);
    const isClick = Math.min(box[2], box[3]) < CLICK_DOTS * dot;
    state.setHeldBox(isDone && isClick && before?.box ? before.box : box);
    if (!isDone || before) return;
    if (isClick) state.release();
    else state.learnView();
  });
}

export function TrackStage() {
  const [live, held] = [state.searched.value, state.held.value];
  const searched = held ? { picture: held.picture, result: { sightings: [] } } : live;
  const { error } = state.photoState.value;
  if (!searched) return <div class="stage">{error && <p role="alert">{error}</p>}</div>;
  const { picture, result } = searched;
  // With a pose the axes are drawn, which would run through the attached model.
  const outlined = result.sightings.map(({ outline = [], pose, ...rest }) => ({
    ...rest,
    outline,
    pose: showsOrnament.value ? undefined : pose,
  }));
  const overlay = (dot: number) => (
    <>
      <rect
        class={held ? 'drawing-area' : 'drawing-area scrolls'}
        width={picture.width}
        height={picture.height}
        onPointerDown={(event) => drawView(event, dot)}
      />
      <Shapes markup={drawObjects(outlined, picture, 1.9 * dot)} />
      {held?.box && <BoxOutline box={held.box} kind="new" />}
      {held?.box && held.isAdjustable && (
        <BoxHandles box={held.box} size={picture} dot={dot} onChange={state.setHeldBox} />
      )}
    </>
  );
  return (
    <Stage picture={picture} label="The picture, with the tracked objects outlined" overlay={overlay}>
      {showsOrnament.value && learnt.value.finder && <OrnamentLayer searched={searched} />}
    </Stage>
  );
}
