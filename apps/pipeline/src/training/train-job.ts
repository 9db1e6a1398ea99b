import { runTrainingTask, type TrainingTask } from '@viewsphere/detection/training';
import { readImage } from '@viewsphere/io';

export function start(): (task: TrainingTask) => Promise<unknown> {
  return (task) => runTrainingTask(task, readImage);
}
