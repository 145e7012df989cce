import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { masterLoop, masterOneShot } from './master.js';
import { randomFor } from './random.js';
import { impacts } from './recipes/impacts.js';
import { loops } from './recipes/loops.js';
import { table } from './recipes/table.js';
import { weapons } from './recipes/weapons.js';
import { SAMPLE_RATE } from './signal.js';

/** Sounds overlap, as when a ram ends in an explosion, and their sum must not clip at full volume. */
const HEADROOM = 10 ** (-4 / 20);

/** @type {(id: string, signal: import('./signal.js').Signal) => void} */
function save(id, signal) {
  const file = new wavefile.WaveFile();
  file.fromScratch(
    1,
    SAMPLE_RATE,
    '16',
    Int16Array.from(signal, (sample) => Math.round(sample * HEADROOM * 32767)),
  );
  writeFileSync(new URL(`../${id}.wav`, import.meta.url), file.toBuffer());
}

for (const [id, recipe] of Object.entries(loops)) save(id, masterLoop(recipe, randomFor(id)));
for (const [id, recipe] of Object.entries({ ...weapons, ...impacts, ...table })) {
  save(id, masterOneShot(recipe, randomFor(id)));
}
