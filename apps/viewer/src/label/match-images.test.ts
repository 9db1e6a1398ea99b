import { matchImages } from './match-images.ts';

function match(paths, names, cocoPath = 'labels.json', folderName = 'set') {
  const images = names.map((file_name) => ({ id: file_name, file_name }));
  const matches = matchImages(paths, images, cocoPath, folderName);
  return paths.map((path) => matches.get(path)?.file_name);
}

test('finds the photos of a file from another machine or another folder', () => {
  expect(match(['a/1.jpg', 'b/1.jpg'], ['C:\\data\\b\\1.JPG'])).toEqual([undefined, 'C:\\data\\b\\1.JPG']);
  expect(match(['1.jpg', 'in/1.jpg'], ['1.jpg'], 'in/labels.json')).toEqual([undefined, '1.jpg']);
  expect(match(['a/1.jpg', 'b/2.jpg'], ['1.jpg', '2.jpg'])).toEqual(['1.jpg', '2.jpg']);
  expect(match(['images/1.jpg'], ['../images/1.jpg'], 'notes/all.json')).toEqual(['../images/1.jpg']);
  expect(match(['1.jpg'], ['day1/1.jpg', 'day2/1.jpg'], 'labels.json', 'day2')).toEqual(['day2/1.jpg']);
});

test('a missing photo does not give its boxes to a namesake', () => {
  expect(match(['day2/IMG_2.jpg'], ['day1/IMG_2.jpg'])).toEqual([undefined]);
  expect(match(['day1/1.jpg', '2.jpg'], ['day1/1.jpg', 'day1/2.jpg'])).toEqual(['day1/1.jpg', undefined]);
  expect(match(['1.jpg', 'old/2.jpg'], ['1.jpg', '2.jpg'])).toEqual(['1.jpg', undefined]);
  expect(match(['1.jpg', '2.jpg'], ['day2/1.jpg', 'day1/2.jpg'], 'labels.json', 'day2')).toEqual([
    'day2/1.jpg',
    undefined,
  ]);
});

test('what could be either of two is refused', () => {
  expect(() => match(['a/1.jpg', 'b/1.jpg'], ['1.jpg'])).toThrow('could be a/1.jpg or b/1.jpg');
  expect(() => match(['1.jpg'], ['a/1.jpg', 'b/1.jpg'])).toThrow('could be "a/1.jpg" or "b/1.jpg"');
});
