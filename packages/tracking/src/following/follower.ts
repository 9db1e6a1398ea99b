// Follows one object. Alignment with a learnt view is exact, and is enough while it holds firmly. Otherwise correlation
// finds the object, and alignment refines it if it can. A learnt view must keep vouching for what is followed.

import { type Matrix3, transformPoint } from '@viewsphere/core';
import { similarity } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import type { CellMap } from '@viewsphere/kernels';
import { principalZooms } from '../homography-shape.ts';
import type { LiveView } from '../live-view.ts';
import type { Sighting } from '../recognition/verification.ts';
import { isLocked } from './alignment.ts';
import { correlateNear, handOver, measurePlacement, meritOf, type Placement, scanFrame } from './correlation.ts';
import { atRest, expectedAt, type Motion, movedTo } from './motion.ts';
import { blendCells, COARSE, FINE, RIM_CELLS, type Template } from './template.ts';

/** Likeness to a learnt view. Clutter reaches about 0.3 by chance. */
const LIKENESS = {
  /** The least for going on, and then only for `UNVOUCHED_SECONDS`. */
  hold: 0.22,
  /** Another view may take over from here. */
  handOver: 0.32,
  vouch: 0.4,
  /** A lost object is taken up again from here. */
  refind: 0.45,
  /** Alignment is worth a try on every other frame. */
  align: 0.55,
  /** Alignment needs no correlation to back it. */
  firm: 0.7,
  /** No other view can be much better. */
  unrivalled: 0.9,
};
const FIRM_SHARE = 0.6;
/** The merit needed to count as seen, and for the look to be kept for scans. */
const HOLD_MERIT = 0.38;
const KEEP_MERIT = 0.58;
/** Likeness to the recent look: enough to move to while the object is in doubt, and to update that look. */
const FAINT_RECENT = 0.28;
const LEARN_RECENT = 0.4;
/** What `isBack` asks of the two likenesses. */
const BACK_LIKENESS = 0.3;
const BACK_RECENT = 0.42;
/** A scan moves an object that is still held only to a place this much more like it. */
const BETTER_MARGIN = 0.12;
/** Patches on one side of a turning object can agree on a homography that costs more merit than this. */
const ALIGNMENT_SLACK = 0.03;

const MEMORY_SECONDS = 0.3;
const UNVOUCHED_SECONDS = 1;
/** A lost object is still reported for this long, and sought by its look for this long. */
const COAST_SECONDS = 0.2;
const SCAN_SECONDS = 5;
/** Every fourth scan looks for the object standing as it was learnt, at these sizes in turn. */
const SCAN_ZOOMS = [1, 0.78, 1.28];
/** While alignment is firm, the whole look is checked, and another view tried, once in this many frames. */
const CHECK_PERIOD = 3;
const RIVAL_PERIOD = 6;
const KEEP_PERIOD = 4;
/** The most other views tried in one frame. They take turns, so a frame costs the same however many there are. */
const RIVAL_VIEWS = 2;

export class Follower {
  readonly views: readonly LiveView[];
  #placement: Placement;
  #motion: Motion;
  #recent: CellMap;
  /** For scans: the coarse look, and the size and roll, when things last went well. */
  #keptLook: Template | undefined;
  #kept: Placement;
  #firmHomography: Matrix3;
  #nowSeconds: number;
  #seenSeconds: number;
  #vouchedSeconds: number;
  #frames = 0;
  #rivalTurns = 0;
  #scans = 0;

  constructor(
    views: readonly LiveView[],
    sighting: Pick<Sighting, 'view' | 'homography' | 'alignment'>,
    frame: Picture,
    timeSeconds: number,
  ) {
    const { view, homography, alignment } = sighting;
    this.views = views;
    this.#placement = { ...measurePlacement(view, undefined, frame, homography), alignment };
    this.#motion = atRest(homography, timeSeconds);
    this.#recent = this.#placement.cells;
    this.#kept = this.#placement;
    this.#firmHomography = homography;
    this.#nowSeconds = this.#seenSeconds = this.#vouchedSeconds = timeSeconds;
  }

  get view(): LiveView {
    return this.#placement.view;
  }

  /** Where the object is, or should be by now. */
  get homography(): Matrix3 {
    return expectedAt(this.#motion, this.#nowSeconds);
  }

  get likeness(): number {
    return this.#placement.likeness;
  }

  get recentLikeness(): number {
    return this.#placement.recentLikeness;
  }

  /** This frame's, if it has one. */
  get alignment(): Placement['alignment'] {
    return this.lostSeconds === 0 ? this.#placement.alignment : undefined;
  }

  get lostSeconds(): number {
    return this.#nowSeconds - this.#seenSeconds;
  }

  /** Whether this frame showed nothing of it, not even faintly. */
  get isUnseen(): boolean {
    return this.#motion.timeSeconds < this.#nowSeconds;
  }

  get isDoubtful(): boolean {
    return this.lostSeconds > 0 || this.#nowSeconds - this.#vouchedSeconds > COAST_SECONDS;
  }

  get isInSight(): boolean {
    return this.lostSeconds < COAST_SECONDS + 1e-6;
  }

  get isForgotten(): boolean {
    return this.lostSeconds > SCAN_SECONDS;
  }

  /** The strength of its claim to a place, on the scale of a sighting's evidence. */
  get evidence(): number {
    if (this.lostSeconds > 0) return 0.5 - this.lostSeconds / COAST_SECONDS;
    return 1 + 16 * Math.max(0, meritOf(this.#placement) - HOLD_MERIT) + 0.2 * (this.alignment?.patches ?? 0);
  }

  /** Looks near the expected place. */
  follow(frame: Picture, timeSeconds: number): void {
    const wasAligned = this.alignment !== undefined;
    // Unpacking one view a frame, ahead of need, keeps a hard frame from also paying for that.
    this.views[this.#frames++]?.unpack(frame, this.homography, this.view);
    this.#nowSeconds = timeSeconds;
    if (!this.isInSight && this.#recent !== this.#kept.cells) {
      // What was seen last may be whatever hid the object, so the search goes back to how it looked before.
      this.#placement = { ...this.#kept, homography: this.#placement.homography };
      this.#recent = this.#kept.cells;
    }
    const expected = this.homography;
    const direct = wasAligned ? this.view.align(frame, expected, 2) : undefined;
    if (isLocked(direct) && direct.share >= FIRM_SHARE && this.#holdFirmly(direct, frame)) return;

    const placement = this.#refined(
      correlateNear(this.view, this.#recent, frame, expected, this.#frames),
      frame,
      direct,
    );
    const isTrusted = this.isInSight && timeSeconds - this.#vouchedSeconds < UNVOUCHED_SECONDS;
    const floor = isTrusted ? LIKENESS.hold : LIKENESS.vouch;
    const isSeen =
      placement.alignment !== undefined ||
      this.#isBack(placement) ||
      (meritOf(placement) >= HOLD_MERIT && placement.likeness >= floor);
    if (!isSeen && !(this.isInSight && placement.recentLikeness >= FAINT_RECENT)) return;
    this.#moveTo(placement, frame);
    if (isSeen) this.#seenSeconds = timeSeconds;
    this.#tryRivals(frame, placement.likeness < LIKENESS.align ? RIVAL_VIEWS : this.#frames % 2);
  }

  /** Looks all over the frame for an object that is lost or in doubt. */
  scan(frame: Picture): void {
    const views = [this.view, ...this.#nextRivals(RIVAL_VIEWS)];
    const templates = views.map((view) => view.template(COARSE, frame));
    if (this.#keptLook) templates.push(this.#keptLook);
    const turn = this.#scans++;
    const upright = similarity(
      principalZooms(this.#firmHomography)[0] * SCAN_ZOOMS[(turn >> 2) % SCAN_ZOOMS.length],
      ...transformPoint(this.homography, [0, 0]),
    );
    const shape =
      turn % 2 === 0 ? this.#placement.homography : this.isInSight || turn % 4 === 1 ? this.#firmHomography : upright;
    const needed = Math.max(LIKENESS.refind, this.lostSeconds > 0 ? 0 : this.likeness + BETTER_MARGIN);
    for (const { template, homography } of scanFrame(templates, frame, shape, this.view.learnt.thumbnail.hasColour)) {
      const view = views[template] ?? this.view;
      const look =
        view === this.view
          ? this.#recent
          : blendCells(view.cellsIn(frame, homography, FINE, RIM_CELLS), view.template(FINE, frame), 1);
      const placement = this.#refined(correlateNear(view, look, frame, homography, 0), frame);
      if (!placement.alignment && placement.likeness < needed && !this.#isBack(placement)) continue;
      this.#moveTo(placement, frame);
      this.#motion = atRest(placement.homography, this.#nowSeconds);
      this.#seenSeconds = this.#vouchedSeconds = this.#nowSeconds;
      return;
    }
  }

  /** Tries another view at the place that a 3D pose predicts for it. */
  offer(other: LiveView, homography: Matrix3, frame: Picture): void {
    const alignment = other.align(frame, homography, 2);
    if (!alignment || alignment.followed.from.length <= (this.alignment?.followed.from.length ?? 0)) return;
    const placement = measurePlacement(other, undefined, frame, alignment.homography);
    if (isLocked(alignment)) this.#changeView({ ...placement, alignment });
    else if (placement.likeness > this.likeness) this.#changeView(placement);
  }

  /** A lost object may fit its views only fairly, if it also looks as it did before it was lost. */
  #isBack({ view, likeness, recentLikeness }: Placement): boolean {
    return !this.isInSight && view === this.view && likeness >= BACK_LIKENESS && recentLikeness >= BACK_RECENT;
  }

  #holdFirmly(alignment: NonNullable<Placement['alignment']>, frame: Picture): boolean {
    const { homography } = alignment;
    const isChecked = this.#frames % CHECK_PERIOD === 0 || this.likeness < (LIKENESS.firm + LIKENESS.unrivalled) / 2;
    const placement = isChecked ? measurePlacement(this.view, this.#recent, frame, homography) : this.#placement;
    if (placement.likeness < LIKENESS.firm) return false;
    this.#moveTo({ ...placement, homography, alignment }, frame);
    this.#seenSeconds = this.#nowSeconds;
    if (this.#frames % RIVAL_PERIOD === 0 && placement.likeness < LIKENESS.unrivalled) this.#tryRivals(frame, 1);
    return true;
  }

  #refined(rough: Placement, frame: Picture, known?: Placement['alignment']): Placement {
    const floor = !this.isInSight ? LIKENESS.hold : this.#frames % 2 === 0 ? LIKENESS.align : LIKENESS.firm;
    const alignment = isLocked(known) || rough.likeness < floor ? known : rough.view.align(frame, rough.homography, 1);
    if (!isLocked(alignment)) return rough;
    const fine = measurePlacement(rough.view, this.#recent, frame, alignment.homography);
    return meritOf(fine) > meritOf(rough) - ALIGNMENT_SLACK ? { ...fine, alignment } : rough;
  }

  #moveTo(placement: Placement, frame: Picture): void {
    const { view, homography, alignment, likeness, recentLikeness, cells } = placement;
    const now = this.#nowSeconds;
    if (alignment || likeness >= LIKENESS.vouch) this.#vouchedSeconds = now;
    if (likeness >= LIKENESS.firm) this.#firmHomography = homography;
    if (cells !== this.#placement.cells && (alignment || recentLikeness >= LEARN_RECENT || view !== this.view)) {
      const elapsed = Math.min(now - this.#motion.timeSeconds, MEMORY_SECONDS / 2);
      this.#recent = blendCells(cells, this.#recent, Math.exp(-elapsed / MEMORY_SECONDS));
    }
    if (this.#frames % KEEP_PERIOD === 0 && meritOf(placement) >= KEEP_MERIT && likeness >= LIKENESS.vouch) {
      this.#kept = { ...placement, cells: this.#recent };
      this.#keptLook = { ...view.template(COARSE, frame), ...view.cellsIn(frame, homography, COARSE, 0) };
    }
    this.#motion = this.isInSight
      ? movedTo(this.#motion, homography, now, alignment !== undefined)
      : atRest(homography, now);
    this.#placement = placement;
  }

  #nextRivals(count: number): LiveView[] {
    const others = this.views.filter((view) => view !== this.view);
    return others.slice(0, count).map(() => others[this.#rivalTurns++ % others.length]);
  }

  #tryRivals(frame: Picture, count: number): void {
    for (const other of this.#nextRivals(count)) {
      // A view that takes over resets the recent look, so one in doubt must not do so by chance.
      const floor = this.recentLikeness >= LEARN_RECENT ? LIKENESS.handOver : LIKENESS.refind;
      const homography = handOver(this.#placement, other, frame, floor);
      if (homography) this.#changeView(this.#refined(measurePlacement(other, undefined, frame, homography), frame));
    }
  }

  #changeView(placement: Placement): void {
    // The recent look starts afresh, since the two views' grids differ.
    this.#recent = placement.cells;
    this.#placement = { ...placement, recentLikeness: this.recentLikeness };
    this.#motion = { ...this.#motion, homography: placement.homography, timeSeconds: this.#nowSeconds };
    if (placement.alignment) this.#seenSeconds = this.#vouchedSeconds = this.#nowSeconds;
  }
}
