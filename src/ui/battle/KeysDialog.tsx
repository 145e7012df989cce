import type { ReactNode } from 'react';
import { Dialog } from '../parts/Dialog';
import { KEY_HELP } from './useBattleKeys';

const PAD_HELP: typeof KEY_HELP = [
  ['Left stick', 'Drive the ghost, or pick a target'],
  ['Right stick', 'Pan the map'],
  ['A, B', 'Confirm, back out'],
  ['X, Y', 'Suggest a move, end the turn'],
  ['Bumpers', 'Pick the previous or next action'],
  ['Triggers', 'Pivot, or descend and climb'],
  ['D-pad', 'Move between buttons; A presses one'],
  ['D-pad ← →', 'Set a slider or a list'],
  ['Back, Start', 'Undo, list the units'],
];

const POINTER_HELP: typeof KEY_HELP = [
  ['Click or tap', 'Lay a leg, or pick a target'],
  ['The same again', 'Go'],
  ['Right click', 'Back out a step'],
  ['Drag', 'Pan the map'],
  ['Scroll or pinch', 'Zoom'],
];

function Help({ title, rows }: { title: string; rows: typeof KEY_HELP }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <dl className="key-list">
        {rows.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="key-lists">
        <div>
          <Help title="Keyboard" rows={KEY_HELP} />
        </div>
        <div>
          <Help title="Mouse and touch" rows={POINTER_HELP} />
          <Help title="Gamepad" rows={PAD_HELP} />
        </div>
      </div>
    </Dialog>
  );
}
