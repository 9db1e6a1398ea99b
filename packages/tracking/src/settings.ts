// The numbers that several stages share. Those for following are in `following/settings.ts`, and those that judge
// matches between photos come from structure from motion.

/** A homography or a pose is fitted to no fewer matches than this. */
export const MIN_MATCHES = 6;

/** What "nearly all" means, of a view's patches, matches or pixels. */
export const MOST_SHARE = 0.8;

/** The side of a patch. Between photos, which stand further apart than frames do, it is twice as long. */
export const PATCH_PIXELS = 8;
export const WIDE_PATCH_PIXELS = 16;

/** A patch is found from this correlation. */
export const MIN_CORRELATION = 0.75;

/** How far apart two detections of one keypoint may lie, in pixels of their level. */
export const KEYPOINT_PIXELS = 2.2;

/** Their directions agree to within one of this many sectors of a turn. */
export const ROLL_SECTORS = 10;
export const ROLL_COSINE = Math.cos((2 * Math.PI) / ROLL_SECTORS);

/** Keypoints and patches still match when one axis is squeezed by this much, as by a turn of 48°. */
export const MILD_SQUEEZE = 1.5;

/** In grey levels: a camera's noise, and the least step that is clearly an edge. */
export const NOISE_LEVELS = 5;
export const EDGE_LEVELS = 24;

/** Statistics of a picture are taken from every so many pixels. A prime does not fall in step with the rows. */
export const SAMPLE_STEP = 7;

/** A photo gets one chance, so it is searched harder than a frame of video, which gets half of each. */
export const PHOTO_KEYPOINTS = 2000;
export const PHOTO_PIXELS = 1_400_000;

/** A model or an object with no more views than this can afford to try each one in every way. */
export const FEW_VIEWS = 8;
