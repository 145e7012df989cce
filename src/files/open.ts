import { type PictureFacts, pictureFacts, pictureProblem } from '../core/picture';
import { demoReader } from './demo';
import { readJson } from './json';
import { checkFileSize } from './jsonLimits';
import { levelReader, saveReader } from './levelReaders';
import { type LibraryItem, libraryReader } from './libraryFile';
import { refuse } from './problems';
import { nameOfFile, type Reader, type Reading, type Tools } from './reader';
import { campaignReader, resultsReader } from './soloFiles';
import { blockReader } from './statBlocks/blockFile';
import { foundryReader } from './statBlocks/foundry/reader';
import { mapReader } from './uvtt';

/** A file is of the first kind that recognises it. A level needs no `kind`, so it comes last. */
const READERS = {
  save: saveReader,
  demo: demoReader,
  campaign: campaignReader,
  results: resultsReader,
  library: libraryReader(readItem),
  map: mapReader,
  foundry: foundryReader,
  vehicle: blockReader('vehicle'),
  creature: blockReader('creature'),
  level: levelReader,
} satisfies Record<string, Reader>;

type JsonKind = keyof typeof READERS;

export type Opened =
  | { [Kind in JsonKind]: { kind: Kind } & ReturnType<(typeof READERS)[Kind]['read']> }[JsonKind]
  | ({ kind: 'picture' } & Reading);

/** A file whose kind is known, but which has not been read yet. */
export interface Recognised {
  kind: Opened['kind'];
  read(tools: Tools): Opened;
}

/** For JSON that is already parsed, such as an item of the library. */
export function recogniseJson(json: unknown, fileName: string): Recognised {
  const readers = Object.entries<Reader>(READERS) as [JsonKind, Reader][];
  const [kind, reader] = readers.find(([, one]) => one.recognises(json, fileName)) ?? ['level', levelReader];
  return { kind, read: (tools) => ({ kind, ...reader.read(json, tools, fileName) }) as Opened };
}

/** These are turned into something else as they are imported. */
const NEVER_KEPT: Recognised['kind'][] = ['library', 'map', 'foundry'];

function readItem(json: unknown, tools: Tools): LibraryItem {
  const { kind, read } = recogniseJson(json, '');
  return NEVER_KEPT.includes(kind)
    ? refuse([], `is a ${kind} file, which a library does not hold`)
    : read(tools);
}

/** A bare picture has no scale until its grid is fitted, so it is not yet anything that can be kept. */
function readPicture(facts: PictureFacts, bytes: number, fileName: string): Opened {
  const problem = pictureProblem(facts, bytes);
  if (problem) refuse([], `The picture ${problem}.`);
  const lines = [`${facts.widthPixels} by ${facts.heightPixels} pixels`];
  return { kind: 'picture', name: nameOfFile(fileName), json: null, facts: { ...facts }, lines };
}

const PICTURE_FILE_NAME = /\.(png|jpe?g|webp|gif|svg|avif|heic|bmp|tiff?)$/i;

/** The one door for files. Either step may throw a FileError. */
export function recogniseFile(bytes: Uint8Array, fileName: string): Recognised {
  checkFileSize(bytes.length);
  const facts = pictureFacts(bytes);
  if (facts) return { kind: 'picture', read: () => readPicture(facts, bytes.length, fileName) };
  if (PICTURE_FILE_NAME.test(fileName) && bytes.length > 0)
    refuse([], `The file ${pictureProblem(null, 0)}.`);
  return recogniseJson(readJson(bytes), fileName);
}
