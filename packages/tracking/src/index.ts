export { createKalmanFilter, KALMAN_DEFAULTS, type KalmanFilter, type KalmanOptions } from './kalman-filter.ts';
