import { Camera, Film, TriangleAlert, X } from 'lucide-preact';
import { pictureOf } from '../media/photo.ts';
import { Bitmap } from '../widgets/bitmap.tsx';
import { Button } from '../widgets/controls.tsx';
import { FeedBar } from '../widgets/feed-bar.tsx';
import type { Source } from './sources.ts';
import * as state from './state.ts';

function Thumbnail({ source }: { source: Source }) {
  if (source.kind === 'clip') return source.file ? <Film /> : <Camera />;
  if (source.thumbnail) return <Bitmap picture={pictureOf(source.thumbnail)} />;
  return source.result?.search.error ? <TriangleAlert /> : <>…</>;
}

export function SourceStrip() {
  const [sources, shown] = [state.sources.value, state.source.value];
  return (
    <div class="strip" hidden={sources.length < 2}>
      {sources.map((source) => (
        <button
          key={source.name}
          type="button"
          aria-label={source.name}
          aria-pressed={source === shown}
          onClick={() => state.show(source)}
        >
          <Thumbnail source={source} />
        </button>
      ))}
    </div>
  );
}

export function SourceBar({ source }: { source: Source }) {
  const [feed, milliseconds] = [state.player.feed.value, state.search.value?.milliseconds];
  if (feed) {
    const ending = feed.isFile
      ? { onClose: state.closeShown }
      : { onClose: state.player.stop, closeLabel: 'Turn the camera off' };
    return <FeedBar player={state.player} milliseconds={milliseconds} {...ending} />;
  }
  return (
    <div class="bar">
      <span class="grow name">{source.name}</span>
      {milliseconds !== undefined && <span class="chip number">{Math.round(milliseconds)} ms</span>}
      <Button single label={source.kind === 'photo' ? 'Close all photos' : 'Close'} onClick={state.closeShown}>
        <X />
      </Button>
    </div>
  );
}
