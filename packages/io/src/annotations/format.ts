export type AnnotationFormat = 'coco' | 'voc' | 'yolo' | 'kitti' | 'csv';
