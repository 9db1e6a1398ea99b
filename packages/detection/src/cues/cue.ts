// Cues are the numbers that calibration weighs. Each list stands beside the weights that fitting starts from and is
// pulled towards. A saved model holds weights in this order, so a change to a list is a change of the model format.

export const STAGES = ['templates', 'preDetector', 'residuals', 'parts', 'ends', 'rivalry'] as const;

export type Stage = (typeof STAGES)[number];

export type Cue = readonly [priorWeight: number, source?: Stage];
