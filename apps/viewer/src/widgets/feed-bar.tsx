import { useSignal } from '@preact/signals';
import { Pause, Play, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { FeedPlayer } from '../media/feed.ts';
import { Button } from './controls.tsx';

interface FeedBarProps {
  readonly player: Pick<FeedPlayer, 'feed' | 'framesPerSecond'>;
  /** The work on the latest frame. */
  readonly milliseconds?: number;
  readonly onClose: () => void;
  readonly closeLabel?: string;
  /** More buttons, before the one that closes. */
  readonly children?: ComponentChildren;
}

/** Pause, seek and close, with the rate at which frames are being worked through. */
export function FeedBar({ player, milliseconds, onClose, closeLabel = 'Close', children }: FeedBarProps) {
  const feed = player.feed.value;
  const state = useSignal({ paused: false, time: 0 });
  useEffect(() => {
    if (!feed) return;
    const { video } = feed;
    const update = (): void => {
      state.value = { paused: video.paused, time: video.currentTime };
    };
    Object.assign(video, { onplay: update, onpause: update, ontimeupdate: update });
    update();
  }, [feed]);
  if (!feed) return null;
  const { video, name, isFile } = feed;
  const { paused, time } = state.value;
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    video.currentTime = currentTarget.valueAsNumber;
  };
  return (
    <div class="bar">
      <Button label={paused ? 'Play' : 'Pause'} onClick={() => (paused ? video.play().catch(() => {}) : video.pause())}>
        {paused ? <Play /> : <Pause />}
      </Button>
      <span class="grow name">{name}</span>
      {isFile && Number.isFinite(video.duration) && (
        <input
          class="grow"
          type="range"
          aria-label="Time"
          max={video.duration}
          step="any"
          value={time}
          onInput={seek}
        />
      )}
      <span class="chip number">{paused ? 'Paused' : <>{player.framesPerSecond} frames/s</>}</span>
      {!!milliseconds && !paused && <span class="chip number wide-only">{milliseconds.toFixed(1)} ms</span>}
      {children}
      <Button label={closeLabel} onClick={onClose}>
        <X />
      </Button>
    </div>
  );
}
