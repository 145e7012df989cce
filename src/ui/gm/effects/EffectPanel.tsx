import { type ReactNode, useRef, useState } from 'react';
import type { Point } from '../../../core/geometry';
import type { Effect, Recipient } from '../../../core/gmOrder';
import type { UnitId } from '../../../core/unit';
import type { Guide } from '../../../view/guides';
import { useMapTool } from '../../battle/mapTool';
import { type Choice, NumberInput, Select, tidyName } from '../../forms/fields';
import { BandField, PointFields } from '../../forms/placeFields';
import { feetBetween, middleOfMap, snapped, snappedPoint } from '../../mapTools/shapes';
import { useDragging } from '../../mapTools/useDragging';
import { openDrawer, piecesOn, useTable } from '../desk';
import { Panel, Tabs, takeFocus } from '../Panel';
import { type Aim, aimAtZone, firstAim, USUAL_RADIUS_FEET } from './aim';
import { EffectFields } from './EffectFields';
import { BLANK_FORM, EFFECT_KINDS, effectOf, FormError, outlineOf, type Zone } from './effectOf';
import { TargetList } from './TargetList';

const VERBS: Record<Effect['kind'], string> = {
  damage: 'Deal the damage',
  heal: 'Heal',
  test: 'Roll',
  push: 'Push',
  marker: 'Mark',
  area: 'Lay the area',
};

export function EffectPanel({
  kind: firstKind = 'damage',
  target,
}: {
  kind?: Effect['kind'];
  target?: Recipient;
}): ReactNode {
  const { state, level, kit, order } = useTable();
  const [kind, setKind] = useState(firstKind);
  const [form, setForm] = useState(BLANK_FORM);
  const [{ pieceIds, targets, zone }, setAim] = useState(() => firstAim(state, kind, target));
  const [problem, setProblem] = useState('');
  const fields = useRef<HTMLFormElement>(null);
  // Enter both commits a number and sends the form, and the second must see the first.
  const latest = useRef(form);
  const pieces = piecesOn(state).filter(({ id }) => pieceIds.includes(id));

  function aim(next: Aim): void {
    setAim(next);
    takeFocus(fields.current);
  }
  const bandAt = (point: Point) =>
    zone?.band ??
    piecesOn(state).toSorted((a, b) => feetBetween(a.pose, point) - feetBetween(b.pose, point))[0]?.band ??
    kit.startBand;
  const zoneAt = (point: Point, radiusFeet = zone?.radiusFeet ?? USUAL_RADIUS_FEET): Zone => ({
    centre: snappedPoint(point),
    radiusFeet,
    band: bandAt(point),
  });
  function addTarget(unitId: UnitId): void {
    const more = firstAim(state, kind, { unitId });
    if (!pieceIds.includes(unitId))
      aim({ zone, pieceIds: [...pieceIds, unitId], targets: [...targets, ...more.targets] });
  }

  const [dragged, drag] = useDragging<Zone>((drawn) => aim(aimAtZone(state, drawn)));
  const shown = dragged ?? zone;
  const marks = (kind === 'area' ? [] : pieces).map(
    ({ id }): Guide => ({ kind: 'target', tone: 'threat', unitId: id, isChosen: false }),
  );
  useMapTool('inHand', {
    guides: shown
      ? [
          { kind: 'reach', tone: 'threat', outlines: [outlineOf(shown)], label: `${shown.radiusFeet} ft` },
          ...marks,
        ]
      : marks,
    onPick: ({ point, unitIds: [unitId] }) =>
      unitId && kind !== 'area' ? addTarget(unitId) : aim(aimAtZone(state, zoneAt(point))),
    onGrab: ({ point: from }) => drag((to) => zoneAt(from, Math.max(5, snapped(feetBetween(from, to))))),
  });

  function send(): void {
    try {
      const filled = { ...latest.current, name: tidyName(latest.current.name) };
      const present = targets.filter(({ unitId }) => state.units[unitId]);
      if (order(effectOf(state, kind, filled, present, zone))) openDrawer(null);
    } catch (error) {
      if (!(error instanceof FormError)) throw error;
      setProblem(error.message);
    }
  }
  const others = piecesOn(state).flatMap(({ id, name }): Choice[] =>
    pieceIds.includes(id) || kind === 'area' ? [] : [[id, name]],
  );
  const rezone = (change: Partial<Zone>) => zone && setAim(aimAtZone(state, { ...zone, ...change }));

  return (
    <Panel title="Effect">
      <Tabs label="Kind of effect" choices={EFFECT_KINDS} value={kind} onChange={setKind} />
      <form
        className="form"
        ref={fields}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <EffectFields
          {...{ kind, form, hasZone: zone !== null, isOnGrid: kit.isOnGrid }}
          onChange={(change) => {
            latest.current = { ...latest.current, ...change };
            setForm(latest.current);
          }}
        />
        {kind !== 'area' && (
          <TargetList
            {...{ state, pieces, targets }}
            hasShares={kind === 'damage'}
            hasParts={kind === 'damage' || kind === 'heal'}
            onChange={(next) => setAim({ pieceIds, zone, targets: next })}
          />
        )}
        {problem && (
          <p className="harm" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" className="button primary">
          {VERBS[kind]} <kbd>Enter</kbd>
        </button>
      </form>
      <p className="hint">
        {kind === 'area' ? 'Click the map, or drag out a circle.' : 'Click units, or drag out a circle.'}
      </p>
      <details>
        <summary>Aim by keyboard</summary>
        <Select
          label="Aim at"
          value=""
          choices={[['', 'Choose…'], [':zone', 'A circle'], ...others]}
          onChange={(id) =>
            id === ':zone' ? setAim(aimAtZone(state, zoneAt(middleOfMap(level)))) : addTarget(id)
          }
        />
        {zone && (
          <>
            <PointFields value={zone.centre} onChange={(centre) => rezone({ centre })} />
            <div className="field-row">
              <NumberInput
                label="Radius"
                value={zone.radiusFeet}
                min={5}
                max={2000}
                step={5}
                onChange={(radiusFeet) => rezone({ radiusFeet })}
              />
              <BandField value={zone.band} onChange={(band) => rezone({ band })} />
            </div>
          </>
        )}
      </details>
    </Panel>
  );
}
