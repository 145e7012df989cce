import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { clamp, offset, type Point, SQUARE_FEET } from '../../../core/geometry';
import { arcHeading } from '../../../core/sheet';
import type { Unit } from '../../../core/unit';
import { nudged } from '../../mapTools/arrows';
import { useArt } from '../../parts/useArt';
import { useBench } from '../bench';
import { type Pin, pinsOf, toTenths, withPin } from './pins';

export const OWN_COLOR = '#2f8fe0';
const MARGIN = 1.18;
const STEP_FEET = 0.5;
const OVERHANG_FEET = 2;
const LEAST_DRAG_PIXELS = 4;

const pointsText = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
const kindOf = ({ arcs, list }: Pin): string => (arcs.length > 0 ? 'weapon' : list);

interface PlanProps {
  unit: Unit;
  selected: string | null;
  onSelect(key: string): void;
}

/** The hull from above, bow up. What is on it moves by dragging, or by the arrow keys. */
export function HullPlan({ unit, selected, onSelect }: PlanProps): ReactNode {
  const { bench, file } = useBench();
  const { hull } = unit;
  const { url, box } = useArt(unit, OWN_COLOR);
  const plan = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ key: string; from: Point; to?: Point } | null>(null);
  const feet = Math.max(
    hull.length * MARGIN,
    hull.width * MARGIN,
    hull.length + 2 * OVERHANG_FEET,
    box?.width ?? 0,
  );
  const pins = pinsOf(file.block).map((pin) => (pin.key === drag?.key ? { ...pin, ...drag.to } : pin));
  const aimed = pins.find(({ key }) => key === selected);

  const onHull = ({ x, y }: Point): Point => {
    const within = (along: number, extent: number) =>
      toTenths(clamp(along, -extent / 2 - OVERHANG_FEET, extent / 2 + OVERHANG_FEET));
    return { x: within(x, hull.width), y: within(y, hull.length) };
  };
  const move = (pin: Pin, to: Point) =>
    bench.change(withPin(bench.file.block, pin, { ...pin.fields, ...to }));
  function follow({ clientX, clientY }: PointerEvent): void {
    const frame = plan.current?.getBoundingClientRect();
    if (!drag || !frame) return;
    if (!drag.to && Math.hypot(clientX - drag.from.x, clientY - drag.from.y) < LEAST_DRAG_PIXELS) return;
    const snapped = (pixels: number) =>
      STEP_FEET * Math.round(((pixels / frame.width - 0.5) * feet) / STEP_FEET);
    setDrag({ ...drag, to: onHull({ x: snapped(clientX - frame.left), y: snapped(clientY - frame.top) }) });
  }
  function nudge(event: KeyboardEvent, pin: Pin): void {
    const to = nudged(pin, event.key, event.shiftKey ? SQUARE_FEET : STEP_FEET);
    if (!to) return;
    event.preventDefault();
    onSelect(pin.key);
    move(pin, onHull(to));
  }
  const whole = { x: -feet / 2, y: -feet / 2, width: feet, height: feet };

  return (
    <figure className="hull-plan">
      <div className="hull-frame">
        <div ref={plan} className="hull-square">
          <svg viewBox={Object.values(whole).join(' ')} aria-hidden="true">
            <pattern
              id="squares"
              x={-hull.width / 2}
              y={-hull.length / 2}
              width={SQUARE_FEET}
              height={SQUARE_FEET}
              patternUnits="userSpaceOnUse"
            >
              <path d={`M${SQUARE_FEET} 0H0V${SQUARE_FEET}`} strokeWidth={feet / 300} />
            </pattern>
            <rect {...whole} fill="url(#squares)" />
            {url && <image href={url} {...box} preserveAspectRatio="none" />}
            {unit.kind === 'vehicle' && <polygon className="outline" points={pointsText(hull.outline)} />}
            {aimed?.arcs.map((arc) => (
              <polygon
                key={arc}
                className="arc"
                points={pointsText([
                  aimed,
                  ...[-45, 45].map((side) => offset(aimed, arcHeading(arc) + side, 2 * feet)),
                ])}
              />
            ))}
          </svg>
          {unit.kind === 'vehicle' && <span className="bow-label">▲ Bow</span>}
          {pins.map((pin, index) => (
            <button
              key={pin.key}
              type="button"
              className="pin"
              data-kind={kindOf(pin)}
              style={{ left: `${50 + (100 * pin.x) / feet}%`, top: `${50 + (100 * pin.y) / feet}%` }}
              title={pin.name}
              aria-label={`${index + 1}. ${pin.name}, ${pin.x} ft to starboard and ${pin.y} ft astern`}
              aria-pressed={pin.key === selected}
              onClick={() => onSelect(pin.key)}
              onKeyDown={(event) => nudge(event, pin)}
              onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
                currentTarget.setPointerCapture(pointerId);
                setDrag({ key: pin.key, from: { x: clientX, y: clientY } });
              }}
              onPointerMove={follow}
              onPointerUp={() => drag?.to && move(pin, drag.to)}
              onLostPointerCapture={() => setDrag(null)}
            >
              {index + 1}
            </button>
          ))}
        </div>
      </div>
      <figcaption>
        {pins.map((pin, index) => (
          <span key={pin.key}>
            <b className="pin" data-kind={kindOf(pin)}>
              {index + 1}
            </b>{' '}
            {pin.name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
