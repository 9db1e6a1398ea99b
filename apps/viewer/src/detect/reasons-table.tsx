import { directionOf } from '@viewsphere/core';
import type { ExplainedDetection } from '@viewsphere/detection';
import { weighStages } from './reasons.ts';

function Share({ value, most }: { value?: number; most: number }) {
  if (value === undefined) return <td />;
  return (
    <td>
      <span class={`share ${value < 0 ? 'against' : ''}`} style={{ '--size': Math.abs(value) / most }}>
        {value.toLocaleString('en', { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 })}
      </span>
    </td>
  );
}

/** The stages are fused by adding, so these numbers are exactly what each put in. */
export function ReasonsTable({ detection, isOwnScore }: { detection: ExplainedDetection; isOwnScore: boolean }) {
  if (!detection.reasons) return <p class="hint">A first look dismissed this box, so no later stage examined it.</p>;
  const { rivalDegrees, shares } = weighStages(detection);
  const most = Math.max(
    ...shares.flatMap(({ score = 0, direction = 0 }) => [isOwnScore ? score : 0, direction].map(Math.abs)),
  );
  return (
    <table class="reasons">
      <caption class="hint">
        What each stage added to the log-odds: green for, red against.{' '}
        {!isOwnScore && 'The box and score are your detector’s.'}
      </caption>
      <thead>
        <tr>
          <th>Stage</th>
          {isOwnScore && <th>{detection.class}, not background</th>}
          <th>
            {detection.viewpoint.name}, not {directionOf(rivalDegrees)}
          </th>
        </tr>
      </thead>
      <tbody>
        {shares.map(({ title, score, direction }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {isOwnScore && <Share value={score} most={most} />}
            <Share value={direction} most={most} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
