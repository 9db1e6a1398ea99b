import { InputError } from '@viewsphere/core';
import { PbfReader } from 'pbf';

/** Field numbers in onnx.proto. */
const [METADATA_PROPS, KEY, VALUE] = [14, 1, 2];

/** The notes that an exporter left in an ONNX file. ONNX Runtime's JavaScript interface does not give them. */
export function readMetadata(bytes: Uint8Array): Map<string, string> {
  const metadata = new Map<string, string>();
  try {
    const reader = new PbfReader(bytes);
    for (let field = reader.nextField(); field; field = reader.nextField()) {
      if (field !== METADATA_PROPS) continue;
      const entry = new PbfReader(reader.readBytes());
      const texts: string[] = [];
      for (let part = entry.nextField(); part; part = entry.nextField()) texts[part] = entry.readString();
      metadata.set(texts[KEY], texts[VALUE] ?? '');
    }
  } catch {
    throw new InputError('this is not an ONNX file');
  }
  return metadata;
}

/** Ultralytics writes the names as Python prints a dictionary from 0 up, or a list. */
export function parseClassNames(text = ''): string[] | undefined {
  const quoted = text.matchAll(/(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")(\s*:)?/g);
  const names = [...quoted]
    .filter(([, , , isKey]) => !isKey)
    .map(([, single, double]) => (single ?? double).replace(/\\(.)/g, '$1'));
  return names.length > 0 ? names : undefined;
}
