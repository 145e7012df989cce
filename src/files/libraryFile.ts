import { z } from 'zod';
import { counted } from '../core/words';
import { MOST_FILE_BYTES, MOST_FILE_VALUES, measureJson } from './jsonLimits';
import { refuseNewerVersion } from './level';
import { FileError, type Problem, parseWith, problemsWithin } from './problems';
import { hasKind, nameOfFile, type Reader, type Reading, type Tools } from './reader';

const LIBRARY_VERSION = 1;
export const MOST_ITEMS = 2000;
const SPARE = 1000;

export const librarySchema = z.strictObject({
  kind: z.literal('library'),
  version: z.literal(LIBRARY_VERSION),
  /** Each is a whole file of its own kind. */
  items: z.array(z.unknown()).max(MOST_ITEMS),
});

export type LibraryItem = Reading & { kind: string };

/** One bad item does not cost the user the rest: it is skipped, and reported. */
export const libraryReader = (
  readItem: (json: unknown, tools: Tools) => LibraryItem,
): Reader<Reading & { items: LibraryItem[] }> => ({
  recognises: hasKind('library'),
  read(json, tools, fileName) {
    refuseNewerVersion(json, LIBRARY_VERSION);
    const items: LibraryItem[] = [];
    const skipped: Problem[] = [];
    parseWith(librarySchema, json).items.forEach((written, index) => {
      try {
        items.push(readItem(written, tools));
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        skipped.push(...problemsWithin(`items[${index}]`, error));
      }
    });
    return {
      name: nameOfFile(fileName),
      json,
      items,
      skipped,
      facts: { items: items.map(({ kind, name }) => ({ kind, name })) },
      lines: [counted(items.length, 'item'), ...items.map(({ kind, name }) => `${name} (${kind})`)],
    };
  },
});

/** A library's file as pieces of text. If one file would be too large to open again, there are several. */
export function libraryFiles(itemTexts: readonly string[]): string[][] {
  const files: string[][] = [[]];
  let [bytes, values] = [SPARE, SPARE];
  for (const text of itemTexts) {
    const [moreBytes, moreValues] = [new Blob([text]).size + 1, measureJson(text).values + 1];
    const file = files.at(-1) as string[];
    const fits =
      file.length < MOST_ITEMS &&
      bytes + moreBytes <= MOST_FILE_BYTES &&
      values + moreValues <= MOST_FILE_VALUES;
    if (!fits && file.length > 0) {
      files.push([]);
      [bytes, values] = [SPARE, SPARE];
    }
    files.at(-1)?.push(text);
    bytes += moreBytes;
    values += moreValues;
  }
  return files.map((texts) => [
    `{"kind":"library","version":${LIBRARY_VERSION},"items":[`,
    ...texts.flatMap((text, index) => (index > 0 ? [',', text] : [text])),
    ']}',
  ]);
}
